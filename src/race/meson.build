race_needs = [road, jansson]
race = declare_dependency(
  link_with: static_library('race',
    'builtin_tracks.c', 'outline.c', 'track_random.c', 'track_xml.c',
    'course.c', 'course_index.c', 'subdivision.c', 'track.c',
    'centre_line.c', 'csv.c', 'csv_columns.c', 'globe.c', 'survey.c', 'survey_lap.c',
    'survey_pieces.c', 'track_csv.c', 'track_file.c', 'track_fit.c', 'track_geojson.c',
    'fixture.c', 'furnishing.c', 'trackside.c',
    'crossing.c', 'duel.c', 'field.c', 'line.c', 'outcome.c', 'pilot.c', 'progress.c', 'race.c',
    'racing_line.c', 'report.c', 'runner.c', 'tactics.c',
    dependencies: race_needs,
  ),
  dependencies: race_needs,
)
