audio_sources = files(
  'ambience.c',
  'ambient_synth.c',
  'audio.c',
  'cues.c',
  'device.c',
  'engine.c',
  'spatial.c',
  'synth.c',
  'voice_pool.c',
  'wave.c',
)

audio_needs = [
  core,
  dependency('openal', version: '>= 1.19', include_type: 'system'),
  # Only to stop it writing to the terminal.
  host_machine.system() == 'linux' ? dependency('alsa', include_type: 'system') : [],
]
audio = declare_dependency(
  link_with: static_library('audio',
    audio_sources,
    dependencies: audio_needs,
  ),
  dependencies: audio_needs,
)
