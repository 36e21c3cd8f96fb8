suites += [['ui', [ui], [
  'fields',
  'navigation',
  'notices',
  'undo',
  'canvas/canvas',
  'paint/text',
]]]
