suites += [['app', [app], [
  'cli/options',
  'runtime/frame_history',
  'runtime/loop',
  'runtime/script',
]]]
