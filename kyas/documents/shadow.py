"""Puts the shadow roots that a page declares in its markup where a browser shows them."""

from collections import Counter, defaultdict

from selectolax.lexbor import LexborHTMLParser, LexborNode

from kyas.documents.limits import MAX_SHADOW_MARKUP

_ROOTS = "template[shadowrootmode]"


def parse_with_shadow_roots(html: str, problems: Counter[str]) -> LexborHTMLParser:
    tree = LexborHTMLParser(html)
    if "shadowrootmode" not in html and "shadowRootMode" not in html:
        return tree
    parsed = 0
    # A root inside another comes to light only once the outer one is in place.
    while roots := tree.css(_ROOTS):
        hosts = {root.parent.mem_id: root.parent for root in roots if root.parent}
        for host in reversed(hosts.values()):  # inner ones first, as filling a host frees its nodes
            parsed += _fill(host)
            if parsed > MAX_SHADOW_MARKUP:
                problems["deep_shadow_roots"] = 1
                return tree
    return tree


def _fill(host: LexborNode) -> int:
    """Replace a host's children with its shadow root. Return how much markup that parsed."""
    roots = []
    slotted: defaultdict[str, list[str]] = defaultdict(list)
    for child in host.iter(include_text=True):
        attributes = child.attributes if child.is_element_node else {}
        if child.tag == "template" and "shadowrootmode" in attributes:
            roots.append((child.html or "").partition(">")[2].removesuffix("</template>"))
        else:
            slotted[attributes.get("slot") or ""].append(child.html or "")
    shadow = LexborHTMLParser(f"<body>{roots[0]}")
    first_slots = {slot.attributes.get("name") or "": slot for slot in shadow.css("slot")[::-1]}
    for name, slot in first_slots.items():
        if (markup := "".join(slotted[name])).strip():
            slot.inner_html = markup
    markup = (shadow.body.inner_html if shadow.body else None) or ""
    host.inner_html = markup
    return len(markup) + len(roots[0])
