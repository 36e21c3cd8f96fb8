suites += [['ui', [ui], [
  'canvas',
  'fields',
  'navigation',
  'notices',
  'text',
  'undo',
]]]
