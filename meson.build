project('warren', 'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c17', 'warning_level=3', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  # Fused multiply-adds would make a replay differ from one processor to the next.
  '-ffp-contract=off',
  '-D_XOPEN_SOURCE=700',
  '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla',
  # Designated initialisers leave fields at zero on purpose.
  '-Wno-missing-field-initializers',
  language: 'c',
)

fs = import('fs')
python = find_program('python3')
libm = cc.find_library('m', required: false)
glib = declare_dependency(
  dependencies: dependency('glib-2.0', version: '>= 2.68', include_type: 'system'),
  # Warns of calls that this version lacks, and not of those that only later ones deprecate.
  compile_args: [
    '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_68',
    '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_68',
  ],
)
cglm = dependency('cglm', include_type: 'system')
jansson = dependency('jansson', include_type: 'system')
geos = dependency('geos', version: '>= 3.10', include_type: 'system')
protobuf = dependency('libprotobuf-c', include_type: 'system')
protoc = find_program('protoc-c', 'protoc')
zlib = dependency('zlib', include_type: 'system')
libxml = dependency('libxml-2.0', include_type: 'system')

subdir('stb')
subdir('src')

main = files('src/app/main.c')
version_argument = '-DWARREN_VERSION="@0@"'.format(meson.project_version())
warren = executable('warren', main, c_args: version_argument, dependencies: app, install: true)

subdir('packaging')
subdir('tests')
