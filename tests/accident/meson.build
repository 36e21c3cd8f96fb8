suites += [['accident', [accident], [
]]]
