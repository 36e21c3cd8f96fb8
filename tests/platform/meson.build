suites += [['platform', [platform, glfw], [
  'pad_mappings',
  'pads',
  'scale',
]]]
