core_sources = files(
  'asset.c',
  'cache.c',
  'error.c',
  'image.c',
  'length_unit.c',
  'noise.c',
  'pose_track.c',
  'random.c',
  'seed.c',
  'text.c',
  'geometry/aabb_tree.c',
  'geometry/contours.c',
  'geometry/lon_lat.c',
  'geometry/polygon.c',
  'geometry/polygon_set.c',
  'geometry/polyline.c',
  'geometry/smoothing.c',
  'xml/reader.c',
  'xml/writer.c',
)

scenes = []
foreach lesson : ['all-green',
                  'step-out', 'turn-across', 'hook', 'tailgate', 'chop', 'pop-left', 'pop-right', 'swing', 'switch']
  scenes += [lesson + '.xml', lesson + '-fix-1.xml', lesson + '-fix-2.xml']
endforeach

embedded = []
foreach folder, names : {
  'levels/scenes': scenes,
  'levels/tracks': [
    'eight.xml', 'grand-prix.xml', 'harbour.xml', 'kidney.xml', 'serpent.xml', 'speedway.xml',
  ],
  'models': ['bunny.obj', 'cars.obj', 'desert.obj', 'discoveries.obj', 'litter.obj', 'northern.obj',
             'people.obj', 'police.obj', 'robot.obj', 'southern.obj', 'street.obj', 'stunts.obj',
             'trees.obj', 'vehicles.obj', 'walkers.obj'],
  'packaging': ['warren.png'],
  'shaders': [
    'blob_shadow.frag', 'bloom.frag', 'cloud.frag', 'common.glsl', 'depth.frag', 'distant.frag',
    'draft.frag', 'emit.glsl', 'facade.frag', 'fill.frag', 'grass.frag', 'letters.frag',
    'light.glsl', 'mesh.vert', 'model.frag', 'model.glsl', 'overlay.frag', 'pattern.glsl',
    'photo.frag', 'picture.frag',
    'paving.frag', 'railing.frag', 'road.frag', 'scene.glsl', 'screen.vert', 'shadow_maps.glsl', 'shop.frag',
    'sky.frag', 'solid.frag', 'sprite.frag', 'terrain.frag', 'terrain.glsl', 'wares.glsl', 'water.frag',
    'weather.glsl', 'wet.glsl', 'window.glsl',
  ],
  'textures': ['clouds.png', 'grass.png', 'ground.png', 'water.png'],
}
  foreach name : names
    embedded += [folder / name, files('../..' / folder / name)]
  endforeach
endforeach

foreach option, file : {'font': 'Inter-Medium', 'bold_font': 'Inter-Bold'}
  font = get_option(option)
  foreach folder : ['opentype/inter', 'truetype/inter', 'rsms-inter-fonts', 'inter']
    foreach path : [folder / file + '.otf', folder / file + '.ttf']
      if font == '' and fs.is_file('/usr/share/fonts' / path)
        font = '/usr/share/fonts' / path
      endif
    endforeach
  endforeach
  if font == ''
    error('Install the font Inter (fonts-inter), or name another with -D' + option + '=FILE.')
  endif
  embedded += [option, files(font)]
endforeach

assets = custom_target('assets',
  output: 'assets.c',
  command: [python, files('../../scripts/embed.py'), '@OUTPUT@', embedded],
)

core_needs = [libm, glib, stb, libxml, geos]
core = declare_dependency(
  link_with: static_library('core',
    core_sources,
    assets,
    include_directories: source_root,
    dependencies: core_needs,
  ),
  include_directories: source_root,
  dependencies: core_needs,
)
