samples = declare_dependency(compile_args: '-DSAMPLES="@0@"'.format(meson.current_source_dir()))
suites += [['samples', [samples, accident, race, profile], [
  'profile_2',
  'progress',
  'version_1',
  'version_2',
]]]
