data = get_option('datadir')

install_man('warren.6')
install_data('warren.desktop', install_dir: data / 'applications')
install_data('warren.svg', install_dir: data / 'icons/hicolor/scalable/apps')
install_data('warren.metainfo.xml', install_dir: data / 'metainfo')
install_data('../LICENSE', install_dir: data / 'doc/warren')

# The archive's program, for scripts/archive. It has private copies of these libraries, since a
# system's own may have another soname, or be loaded beside them by Mesa or Fontconfig.
private_libraries = []
foreach name : ['xml2', 'lzma', 'jansson', 'protobuf-c']
  private_libraries += cc.find_library(name, static: true, required: false, disabler: true)
endforeach
executable('warren-archive', main, 'no_icu.c',
  c_args: version_argument,
  dependencies: [private_libraries, app],
  link_args: '-Wl,--exclude-libs,ALL',
  build_by_default: false,
)
