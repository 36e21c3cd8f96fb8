suites += [['race', [race], [
]]]
