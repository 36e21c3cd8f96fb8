suites += [['draw', [draw], [
  'draw',
]]]
