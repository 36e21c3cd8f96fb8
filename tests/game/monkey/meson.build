monkey_wraps = []
foreach name : [
  'canvas_handle', 'file_make_folder', 'file_read', 'file_write', 'g_dir_open', 'json_pack',
  'json_real',
]
  monkey_wraps += '-Wl,--wrap=' + name
endforeach

monkey = declare_dependency(
  sources: files('checks.c', 'moves.c', 'player.c', 'tour.c', 'wraps.c'),
  link_args: monkey_wraps,
)
suites += [['game', [app, monkey], ['monkey']]]
