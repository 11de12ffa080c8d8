# Portuguese.
next_page: ['próxim[ao]', seguinte]
not_found: ['não (?:foi )?encontrad[ao]', não existe]
beside_not_found: [a, esta, página, erro, desculpe]
not_found_sentence: ['página que (?:você )?(?:procura|está procurando)', 'página\b[^.]{0,40}não (?:existe|foi encontrada)']
explains_error: [código de status]
