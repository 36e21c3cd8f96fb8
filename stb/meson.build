# stb is published as bare headers, and most systems have no library or pkg-config file for it.
stb_folder = get_option('stb')
foreach prefix : [get_option('prefix'), '/usr/local', '/usr']
  foreach folder : [prefix / 'include/stb', prefix / 'include']
    if stb_folder == '' and fs.is_file(folder / 'stb_ds.h')
      stb_folder = folder
    endif
  endforeach
endforeach
stb_folder = meson.project_source_root() / fs.expanduser(stb_folder)
if not fs.is_file(stb_folder / 'stb_ds.h')
  error('Install the stb headers (libstb-dev), or name their folder with -Dstb=FOLDER.')
endif

stb_headers = declare_dependency(compile_args: '-isystem' + stb_folder)
stb = declare_dependency(
  link_with: static_library('stb', 'stb.c',
    # Its hashes shift into the sign bit, which is not for our checks to judge.
    c_args: ['-w', '-fno-sanitize=undefined'],
    dependencies: [stb_headers, libm],
  ),
  dependencies: stb_headers,
)
