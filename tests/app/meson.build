suites += [['app', [app], [
  'cli/options',
  'runtime/auto_quality',
  'runtime/frame_history',
  'runtime/loop',
  'runtime/script',
]]]
