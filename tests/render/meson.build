if egl.found()
  opengl = declare_dependency(sources: glad, compile_args: ['-isystem', glad.full_path()])
  suites += [['render', [render, opengl, view, platform], ['atlas', 'pictures', 'renderer']]]
endif
