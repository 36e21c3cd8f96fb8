view_needs = [city, accident, race, draw]
view = declare_dependency(
  link_with: static_library('view',
    'backdrop.c', 'car_draw.c', 'car_shadow.c', 'chunk.c', 'city_view.c', 'culling.c',
    'daylight.c', 'facade.c', 'frustum.c', 'horizon.c', 'house.c', 'landmark.c', 'map_contents.c',
    'map_picture.c', 'map_schedule.c', 'models.c', 'ornament.c', 'palette.c', 'pavement.c',
    'planting.c', 'props.c', 'ribbon.c', 'robot.c', 'roof.c', 'scenery.c', 'site.c',
    'sprites.c', 'streets.c', 'terrace.c', 'tower.c', 'town_sign.c', 'trails.c', 'works.c',
    'fleet.c', 'outdoors.c', 'world_survey.c',
    'gantry.c', 'race_markers.c', 'race_view.c', 'track_boards.c', 'track_buildings.c',
    'track_road.c', 'track_survey.c',
    'bodies.c', 'car_lights.c', 'ghost.c', 'scene_dressing.c', 'scene_fixtures.c', 'scene_ground.c',
    'scene_survey.c', 'scene_vehicle.c', 'scene_view.c', 'wreckage.c',
    'bunny.c', 'footing.c', 'litter_draw.c', 'passer.c', 'prop_draw.c', 'run_draw.c',
    'small_shadow.c', 'traffic_view.c', 'waymarks.c',
    dependencies: view_needs,
  ),
  dependencies: view_needs,
)
