audio = declare_dependency(dependencies: core)
