suites += [['draw', [draw], [
  'draw',
  'raster',
]]]
