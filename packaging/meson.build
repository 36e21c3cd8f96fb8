data = get_option('datadir')

install_man('warren.6')
install_data('warren.desktop', install_dir: data / 'applications')
install_data('warren.svg', install_dir: data / 'icons/hicolor/scalable/apps')
install_data('warren.metainfo.xml', install_dir: data / 'metainfo')
install_data('../LICENSE', install_dir: data / 'doc/warren')
