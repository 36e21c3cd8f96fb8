suites += [['draw', [draw], [
  'draw',
  'no_fonts',
  'raster',
  'text_line',
]]]
