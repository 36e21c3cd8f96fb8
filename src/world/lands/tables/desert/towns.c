// The desert's towns: a wide grid about one straight Strip, and suburbs that curl between its
// roads.
#include "world/lands/land_spec.h"

// ---- Streets

// No other street has three lanes each way.
static const StreetClass STRIP = {
    .profile = {ROAD_AVENUE, 19.5, {3, 3}, {5.5, 5.5}},
    .suffixes = {"Strip", "Strip", "Strip"},
    .max_grade = 0.1,
    .earthworks = 5,
    .least_radius = 200,
};

static const StreetClass BOULEVARD = {
    .profile = {ROAD_AVENUE, 14, {2, 2}, {4, 4}},
    .suffixes = {"Boulevard", "Parkway", "Avenue"},
    .max_grade = 0.12,
    .earthworks = 4,
    .least_radius = 110,
};

static const StreetClass MAIN_STREET = {
    .profile = {ROAD_AVENUE, 11, {1, 1}, {3.5, 3.5}},
    .suffixes = {"Road", "Avenue", "Highway"},
    .max_grade = 0.13,
    .earthworks = 3,
    .least_radius = 90,
};

static const StreetClass TRAIL = {
    .profile = {ROAD_AVENUE, 9, {1, 1}, {2.8, 2.8}},
    .suffixes = {"Trail", "Road", "Crossing"},
    .max_grade = 0.14,
    .earthworks = 3,
    .easy_grade = 0.1,
    .least_radius = 60,
};

static const StreetClass GRID_STREET = {
    .profile = {ROAD_STREET, 10, {1, 1}, {3.5, 3.5}},
    .suffixes = {"Street", "Avenue", "Street"},
    .max_grade = 0.16,
    .earthworks = 2,
    .least_radius = 60,
};

static const StreetClass DRIVE = {
    .profile = {ROAD_STREET, 8.5, {1, 1}, {2.5, 2.5}},
    .suffixes = {"Drive", "Loop", "Way"},
    .max_grade = 0.17,
    .earthworks = 2.5,
    .easy_grade = 0.14,
    .least_radius = 30,
};

static const StreetClass WORKS_ROAD = {
    .profile = {ROAD_STREET, 10, {1, 1}, {3, 3}},
    .suffixes = {"Spur", "Yard", "Claim"},
    .max_grade = 0.15,
    .earthworks = 2,
    .least_radius = 50,
};

static const StreetClass CLOSE = {
    .profile = {ROAD_STREET, 8, {1, 1}, {2.5, 2.5}, .speed_limit = 8},
    .suffixes = {"Court", "Circle", "Corral"},
    .max_grade = 0.16,
    .earthworks = 2,
    .easy_grade = 0.12,
    .least_radius = 30,
};

static const StreetClass PARK_PATH = {
    .profile = {ROAD_SERVICE, 5.5, {1, 1}},
    .suffixes = {"Oasis", "Links", "Park"},
    .max_grade = 0.2,
    .earthworks = 1,
    .least_radius = 35,
};

// ---- Districts

static const DistrictStyle DOWNTOWN = {
    .pattern = PATTERN_GRID,
    .street = &GRID_STREET,
    .spacing = {100, 116},
    .through_chance = {100, 100},
    .loop_chance = 100,
    .remoteness = {0, 0.6},
    .slope = {0, 1},
    .weight = 6,
};

static const DistrictStyle BUNGALOWS = {
    .pattern = PATTERN_GRID,
    .street = &GRID_STREET,
    .spacing = {68, 160},
    .through_chance = {100, 85},
    .loop_chance = 85,
    .remoteness = {0.5, 0.85},
    .slope = {0, 0.1},
    .weight = 1,
};

static const DistrictStyle CURLS = {
    .pattern = PATTERN_LOOPS,
    .street = &DRIVE,
    .spacing = {72, 110},
    .through_chance = {85, 20},
    .loop_chance = 90,
    .close_chance = 65,
    .twist = 0.13,
    .twist_size = 230,
    .branch_chance = 50,
    .remoteness = {0.62, 9},
    .slope = {0, 1},
    .weight = 2,
};

static const DistrictStyle COURTS = {
    .pattern = PATTERN_LOOPS,
    .street = &DRIVE,
    .spacing = {165, 56},
    .through_chance = {70, 10},
    .loop_chance = 90,
    .close_chance = 100,
    .twist = 0.1,
    .twist_size = 200,
    .branch_chance = 100,
    .remoteness = {0.62, 9},
    .slope = {0, 1},
    .weight = 2,
};

static const DistrictStyle CIRCLES = {
    .pattern = PATTERN_RINGS,
    .street = &DRIVE,
    .spacing = {64, 150},
    .through_chance = {100, 70},
    .loop_chance = 80,
    .close_chance = 10,
    .remoteness = {0.58, 9},
    .slope = {0, 0.09},
    .weight = 0.6,
};

static const DistrictStyle WORKS = {
    .pattern = PATTERN_GRID,
    .street = &WORKS_ROAD,
    .spacing = {100, 140},
    .through_chance = {90, 60},
    .loop_chance = 40,
    .close_chance = 20,
    .remoteness = {0, 9},
    .slope = {0, 1},
    .weight = 4,
};

static const DistrictStyle HOMESTEADS = {
    .pattern = PATTERN_GRID,
    .street = &DRIVE,
    .spacing = {84, 100},
    .through_chance = {85, 60},
    .loop_chance = 25,
    .close_chance = 30,
    .remoteness = {0, 9},
    .slope = {0, 1},
    .weight = 1,
};

// ---- Towns

// One grid, out to the edge of town.
static const TownScheme SURVEYED = {
    .avenues = {4, 4},
    .district_size = 3,
    .favourite = &BUNGALOWS,
    .has_one_grid = true,
};

// The Strip cuts across the grid.
static const TownScheme DIAGONAL = {
    .avenues = {4, 4},
    .district_size = 2.6,
    .favourite = &DOWNTOWN,
    .has_one_grid = true,
    .grid_turn = 0.07,
};

static const TownScheme SPRAWL = {
    .avenues = {4, 4},
    .district_size = 2.6,
    .favourite = &CURLS,
    .has_one_grid = true,
    .grid_turn = -0.04,
};

static const TownScheme RETIREMENT = {
    .avenues = {4, 4},
    .district_size = 2.6,
    .favourite = &CIRCLES,
    .has_one_grid = true,
};

const TownSpec DESERT_TOWNS = {
    .kinds =
        {
            [TOWN_CITY] =
                {
                    .area = 0.66,
                    .least_length = 18000,
                    .avenue = &BOULEVARD,
                    .main_route = &MAIN_STREET,
                    .collector = &MAIN_STREET,
                    .strip = &STRIP,
                    .ribbon = -1,
                    .schemes = {&SURVEYED, &DIAGONAL, &SPRAWL, &RETIREMENT},
                    .collector_spacing = 240,
                    .parks = {1, 3},
                    .alleys = {6, 10},
                    .signals = 16,
                    .core = &DOWNTOWN,
                    .styles = {&CURLS, &DOWNTOWN, &BUNGALOWS, &COURTS, &CIRCLES},
                    .inland_names =
                        WORD_LIST("Las *", "* Springs", "* City", "* Palms", "El *", "Rancho *"),
                },
            [TOWN_MARKET] =
                {
                    .area = 0.45,
                    .avenue = &MAIN_STREET,
                    .main_route = &MAIN_STREET,
                    .schemes = {&SURVEYED, &SPRAWL},
                    .parks = {0, 2},
                    .alleys = {2, 5},
                    .signals = 1,
                    .core = &DOWNTOWN,
                    .styles = {&HOMESTEADS, &BUNGALOWS, &CURLS},
                    .inland_names =
                        WORD_LIST("Fort *", "* Wells", "* Junction", "* Mesa", "Santa *"),
                },
            [TOWN_WORKS] =
                {
                    .area = 0.5,
                    .avenue = &MAIN_STREET,
                    .main_route = &MAIN_STREET,
                    .schemes = {&SURVEYED},
                    .alleys = {1, 4},
                    .styles = {&WORKS, &BUNGALOWS},
                    .inland_names = WORD_LIST("* Mine", "* Depot", "* Diggings", "Camp *"),
                },
            [TOWN_VILLAGE] =
                {
                    .area = 0.5,
                    .main_route = &TRAIL,
                    .ribbon = 0.6,
                    .schemes = {&SURVEYED},
                    .alleys = {0, 2},
                    .styles = {&HOMESTEADS},
                    .inland_names = WORD_LIST("* Gulch", "* Flat", "Dry *", "* Butte", "Lost *",
                                              "* Wash", "Old *"),
                },
        },
    .park_path = &PARK_PATH,
    .close = &CLOSE,
    .longest_outing = 400,
    .town_words = WORD_LIST(
        "Jackrabbit", "Jackalope", "Cottontail", "Conejo", "Liebre", "Zanahoria", "Madriguera",
        "Orejas", "Bigotes", "Lechuga", "Alfalfa", "Carrotta", "Hopalong", "Thumper", "Longears",
        "Buckshot", "Warrenita", "Burrito", "Saguaro", "Cholla", "Yucca", "Agave", "Mesquite",
        "Ocotillo", "Sagebrush", "Tumbleweed", "Pinyon", "Creosote", "Juniper", "Jojoba", "Coyote",
        "Roadrunner", "Sidewinder", "Rattler", "Gila", "Armadillo", "Buzzard", "Scorpion",
        "Mustang", "Burro", "Bronco", "Longhorn", "Mirage", "Scorcher", "Swelter", "Sunstroke",
        "Thirsty", "Dusty", "Rusty", "Tinhorn", "Sprocket", "Gasket", "Voltage", "Solenoid",
        "Piston", "Rivet", "Borax", "Cobalt", "Nickel", "Turquoise", "Nugget", "Bonanza", "Jackpot",
        "Fortuna", "Paradiso", "Diablo", "Sombrero", "Serape", "Tamale", "Tabasco", "Pimento",
        "Sarsaparilla"),
    .street_words = WORD_LIST(
        "Saguaro", "Cholla", "Yucca", "Agave", "Mesquite", "Ocotillo", "Sagebrush", "Tumbleweed",
        "Prickly Pear", "Palo Verde", "Joshua", "Date Palm", "Aloe", "Alfalfa", "Carrot",
        "24 Carrot", "Coyote", "Roadrunner", "Sidewinder", "Rattlesnake", "Gila", "Armadillo",
        "Buzzard", "Scorpion", "Tortoise", "Mustang", "Burro", "Bronco", "Longhorn", "Bighorn",
        "Quail", "Jackrabbit", "Jackalope", "Cottontail", "Hopalong", "Lucky Foot", "Big Ears",
        "Fast Buck", "Easy Doe", "Hare Trigger", "Burrow", "Whisker", "Thumper", "Mirage", "Sunset",
        "Sundown", "High Noon", "Heatwave", "Dust Devil", "Starlight", "Moonrise", "Comet",
        "Saucer", "Rocket", "Atomic", "Neon", "Jackpot", "Roulette", "Blackjack", "Snake Eyes",
        "High Roller", "Last Chance", "Silver Dollar", "Nugget", "Bonanza", "Eldorado",
        "Prospector", "Pickaxe", "Borax", "Turquoise", "Copper", "Sheriff", "Outlaw", "Posse",
        "Rodeo", "Lasso", "Stirrup", "Stetson", "Stagecoach", "Wagon", "Frontier", "Pioneer",
        "Adobe", "Pueblo", "Mission", "Canyon", "Arroyo", "Mesa", "Dune", "Chili", "Tamale",
        "Tin Star", "Rusty Bolt", "Hubcap", "Tailfin", "Chrome", "Radiator", "Spark Plug",
        "Voltage"),
};
