if egl.found()
  suites += [['render', [render, view, platform], ['pictures']]]
endif
