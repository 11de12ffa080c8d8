"""Holds shops' phrases in the web's larger languages. kyas/documents/languages adds others."""

import re

from kyas.documents.language import pattern_for


def _any_of(words: str, ending: str = "") -> re.Pattern[str]:
    """Compile a pattern for lower-case text, which is faster than ignoring case."""
    return re.compile(rf"(?<![^\W\d])(?:{words}){ending}", re.MULTILINE)


# Before an amount: it is a former price, a saving, a fee, a part or a sum.
OTHER_AMOUNT_BEFORE = _any_of(
    r"was\b|rrp|msrp|mrp|m\.r\.p|list price|retail price|compare|original|previous|old price|save"
    r"|saving|over\b|above|under\b|spend|shipping|delivery|postage|total|subtotal|worth|valued?\b"
    r"|ex(?:cl?)?\.? (?:vat|tax|gst)|deposit|coupon|voucher|cashback|payments? of|as low as"
    r"|warranty|protection plan|\w*garantie|conseillé|30 (?:days|tage|jours|dni|dagen|días|giorni)"
    r"|uvp|unverb|statt|vorher|spar|versand|gesamt|netto|au lieu|économ|livraison|antes|ahorr|envío"
    r"|econom|frete|risparm|spedizione|listino|adviesprijs|bespaar|verzend|dostaw|oszczędz|bez dph"
    r"|без ндс|достав|скидк|эконом|выгод|кредит|рассроч|\d+ ?x(?: de)?\W*$"
    rf"|{pattern_for('before_other_amount')}",
)
# Right after an amount: the same, or a price by weight.
OTHER_AMOUNT_AFTER = re.compile(
    r"\W{0,3}(?:off\b|shipping|postage|delivery|versand|mtl|rabatt|de descuento|x ?\d|in total"
    r"|or more|ex(?:cl?)?\.? (?:vat|tax)|ht\b|netto|bez dph)"
    r"| ?(?:/|per |a |pro |par |al |в ) ?(?:mo|mth|mes|mês|мес|wk|week|\d* ?(?:k?g|m?l|oz|count)\b)"
)
SOLD_OUT = _any_of(
    r"out of stock|sold out|not in stock|(?:currently|temporarily) unavailable|discontinued"
    r"|(?:no longer|currently not) available|(?:item|product) is (?:not |un)available(?! for)"
    r"|listing (?:has|was) ended|(?:notify|email) me when|nicht (?:mehr )?(?:verfügbar|lieferbar)"
    r"|nicht (?:auf lager|vorrätig)|ausverkauft|rupture de stock|épuisé|indisponible|agotado"
    r"|plus disponible|sin stock|no disponible|esgotado|indisponível|esaurito|non disponibile"
    r"|uitverkocht|niet (?:meer )?(?:op voorraad|leverbaar)|niedostępny|brak w magazynie|vyprodáno"
    r"|není skladem|slutsåld|slut i lager|udsolgt|utsolgt|ikke på lager|нет в наличии|stoc epuizat"
    r"|немає в наявності|снят с продажи|tükendi|stokta yok|hết hàng|elfogyott|εξαντλ"
    rf"|在庫切れ|在庫なし|売り切れ|缺货|售罄|품절|{pattern_for('sold_out')}",
    r"(?![^\W\d]{4})",
)
IN_STOCK = _any_of(
    r"in stock|auf lager|sofort lieferbar|en stock|em stock|em estoque|op voorraad|skladem"
    r"|[ip]å? lager|в наличии|в наявності|在庫あり"
)
BUY = _any_of(
    r"add to (?:shopping |my |your )?(?:cart|bag|basket|trolley)|buy (?:it )?now|ajouter au panier"
    r"|in den (?:waren|einkaufs)|(?:añadir|agregar) al? (?:carrito|la cesta)|adicionar ao|comprar$"
    r"|acquista|aggiungi al carrello|in winkel(?:wagen|mand)|do koszyka|do košíku|в корзину|купить$"
    r"|i (?:varukorg|kurv|handlek)|купити$|sepete ekle|adaugă în coș|kosárba"
    rf"|カートに入れる|加入购物车|加入購物車|{pattern_for('buy')}"
)

# The label of the shop's own code for a product, and labels that may mean another's code.
_NUMBER = r"(?:code|number|num|no|nr|n°|nº|id|#|ref(?:erence)?)"
SKU_LABEL = (
    rf"sku(?: {_NUMBER})?|(?:product|item|article|art|stock|catalog(?:ue)?|cat)\.?[ -]?{_NUMBER}"
    r"|(?:artikel|bestell|best|produkt|product|vare|varu)\.?[ -]?(?:nummer|nr|code)|артикул|арт"
    r"|código (?:de[l ]? ?|do )?(?:producto|produto|artículo)|codice (?:articolo|prodotto)|asin"
    r"|(?:code|référence|réf\.?) (?:du )?(?:produit|article)|k[oó]d (?:produktu|zboží|tovaru)"
    r"|numer katalogowy|katalogové číslo|nr\.? (?:art|kat)|κωδικός προϊόντος|mã sản phẩm|מק[\"״]ט"
    r"|品番|貨號|货号|商品編號|상품 ?(?:번호|코드)|รหัสสินค้า"
    r"|kataloški broj|šifra (?:artikla|proizvoda)"
    r"|код товар[ау]|cod produs|ürün kodu|stok kodu|cikkszám|tuotenumero"
    rf"|商品番号|商品コード|商品编号|{pattern_for('sku_label')}"
)
CODE_LABEL = (
    r"r[eé]f(?:[eé]rence|er[eê]ncia)?|c[oó]d(?:e|igo|ice)?|k[oó]d[as]?|код|[šs]ifra|κωδικός"
    rf"|(?:model|part|style|mfr|listing|post|ad|web)\.? ?{_NUMBER}|model[lo]?|mpn|style|item|id"
)
