view_needs = [city, accident, race, draw]
view = declare_dependency(
  link_with: static_library('view',
    'backdrop.c', 'bodies.c', 'bunny.c', 'car_draw.c', 'car_lights.c', 'car_shadow.c', 'chunk.c',
    'city_view.c', 'culling.c', 'daylight.c', 'facade.c', 'fleet.c', 'footing.c', 'frustum.c',
    'gantry.c', 'ghost.c', 'horizon.c', 'house.c', 'landmark.c', 'litter_draw.c', 'map_colours.c',
    'map_contents.c', 'map_picture.c', 'map_schedule.c', 'models.c', 'ornament.c', 'outdoors.c',
    'palette.c', 'passer.c', 'pavement.c', 'planting.c', 'prop_draw.c', 'props.c',
    'race_markers.c', 'race_view.c', 'ribbon.c', 'robot.c', 'roof.c', 'run_view.c',
    'scene_dressing.c', 'scene_fixtures.c', 'scene_ground.c', 'scene_survey.c', 'scene_vehicle.c',
    'scene_view.c', 'scenery.c', 'site.c', 'small_shadow.c', 'sprites.c', 'stage.c', 'streets.c',
    'terrace.c', 'tower.c', 'town_sign.c', 'track_boards.c', 'track_buildings.c', 'track_road.c',
    'track_survey.c', 'traffic_view.c', 'trails.c', 'wall.c', 'waymarks.c', 'works.c',
    'world_survey.c', 'wreckage.c',
    dependencies: view_needs,
  ),
  dependencies: view_needs,
)
