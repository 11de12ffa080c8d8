templates: templates
layouts:
  - {has: ingredients, template: recipe.html.jinja}
  - {has: steps, template: recipe.html.jinja}
  - {has: motifs, template: motifs.html.jinja}
  - {template: prose.html.jinja}
