suites += [['platform', [platform, glfw], [
  'event_pump',
  'pad_mappings',
  'pads',
  'window',
]]]
