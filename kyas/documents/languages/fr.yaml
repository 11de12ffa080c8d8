# French.
out_of: [sur]
next_page: ['suivante?']
other_page: ['précédente?']
all_pages: [tout afficher]
not_found: [introuvable, 'non trouvée?', "n['’]existe (?:pas|plus)"]
beside_not_found: [la, cette, page, est, erreur, désolé, oups]
not_found_sentence: ['page que vous (?:re)?cherchez', "page\\b[^.]{0,40}(?:introuvable|n['’]existe (?:pas|plus))"]
explains_error: ["code d(?:e statut|['’]état)", \bsignifie\b]
