// The coast's towns: grids that climb from a seafront, an old quarter, and villas on the contours.
#include "world/lands/land_spec.h"

// ---- Streets

static const StreetClass BOULEVARD = {
    .profile = {ROAD_AVENUE, 14, {2, 2}, {4.5, 4.5}},
    .suffixes = {"Esplanade", "Promenade", "Corniche"},
    .max_grade = 0.11,
    .earthworks = 6,
    .easy_grade = 0.1,
    .least_radius = 42,
    .bridge_chance = 100,
};

static const StreetClass QUAY = {
    .profile = {ROAD_AVENUE, 8.5, {1, 1}, {3.5, 3.5}},
    .suffixes = {"Quay", "Strand", "Marina"},
    .max_grade = 0.12,
    .earthworks = 5,
    .easy_grade = 0.11,
    .least_radius = 34,
    .bridge_chance = 100,
};

static const StreetClass AVENUE = {
    .profile = {ROAD_AVENUE, 14, {2, 2}, {4, 4}},
    .suffixes = {"Avenue", "Boulevard", "Corso"},
    .max_grade = 0.135,
    .earthworks = 4,
    .easy_grade = 0.1,
    .least_radius = 80,
    .bridge_chance = 100,
};

static const StreetClass MAIN_STREET = {
    .profile = {ROAD_AVENUE, 9.5, {1, 1}, {3.5, 3.5}},
    .suffixes = {"Road", "Parade", "Way"},
    .max_grade = 0.14,
    .earthworks = 3,
    .easy_grade = 0.11,
    .least_radius = 60,
    .bridge_chance = 100,
};

static const StreetClass VILLAGE_STREET = {
    .profile = {ROAD_AVENUE, 8, {1, 1}, {2.5, 2.5}},
    .suffixes = {"Road", "Parade", "Way"},
    .max_grade = 0.14,
    .earthworks = 3,
    .easy_grade = 0.1,
    .least_radius = 50,
    .bridge_chance = 100,
};

static const StreetClass CITY_STREET = {
    .profile = {ROAD_STREET, 9, {1, 1}, {3.5, 3.5}},
    .suffixes = {"Street", "Place", "Arcade"},
    .max_grade = 0.21,
    .earthworks = 2,
    .least_radius = 45,
    .bridge_chance = 45,
};

static const StreetClass HILL_STREET = {
    .profile = {ROAD_STREET, 8.5, {1, 1}, {3, 3}},
    .suffixes = {"Street", "Hill", "Terrace"},
    .max_grade = 0.22,
    .earthworks = 2,
    .least_radius = 45,
    .bridge_chance = 30,
};

static const StreetClass OLD_STREET = {
    .profile = {ROAD_STREET, 6.8, {1, 1}, {2.6, 2.6}, .speed_limit = 9},
    .suffixes = {"Row", "Passage", "Market"},
    .max_grade = 0.2,
    .earthworks = 2,
    .easy_grade = 0.17,
    .least_radius = 30,
    .bridge_chance = 40,
};

static const StreetClass SUBURBAN_STREET = {
    .profile = {ROAD_STREET, 7.5, {1, 1}, {2.5, 2.5}},
    .suffixes = {"Drive", "Crescent", "Vista"},
    .max_grade = 0.2,
    .earthworks = 2.5,
    .easy_grade = 0.16,
    .least_radius = 32,
    .bridge_chance = 20,
};

static const StreetClass LANE = {
    .profile = {ROAD_STREET, 7, {1, 1}, {2.5, 2.5}},
    .suffixes = {"Lane", "Grove", "Rise"},
    .max_grade = 0.19,
    .earthworks = 2,
    .easy_grade = 0.13,
    .least_radius = 28,
    .bridge_chance = 20,
};

static const StreetClass WORKS_ROAD = {
    .profile = {ROAD_STREET, 9, {1, 1}, {3, 3}},
    .suffixes = {"Street", "Yard", "Sidings"},
    .max_grade = 0.15,
    .earthworks = 2,
    .least_radius = 45,
    .bridge_chance = 30,
};

static const StreetClass CLOSE = {
    .profile = {ROAD_STREET, 7, {1, 1}, {2.5, 2.5}, .speed_limit = 8},
    .suffixes = {"Close", "Court", "Nook"},
    .max_grade = 0.18,
    .earthworks = 2,
    .easy_grade = 0.12,
    .least_radius = 30,
};

static const StreetClass PARK_PATH = {
    .profile = {ROAD_SERVICE, 5.5, {1, 1}},
    .suffixes = {"Walk", "Gardens", "Park"},
    .max_grade = 0.2,
    .earthworks = 1,
    .least_radius = 35,
};

// ---- Districts

static const DistrictStyle OLD_QUARTER = {
    .pattern = PATTERN_RINGS,
    .street = &OLD_STREET,
    .spacing = {50, 58},
    .through_chance = {65, 40},
    .loop_chance = 90,
    .close_chance = 5,
    .twist = 0.17,
    .twist_size = 110,
    .remoteness = {0, 0.5},
    .slope = {0, 1},
    .weight = 0.2,
};

static const DistrictStyle DOWNTOWN = {
    .pattern = PATTERN_GRID,
    .street = &CITY_STREET,
    .spacing = {59, 84},
    .through_chance = {97, 85},
    .loop_chance = 100,
    .remoteness = {0, 0.62},
    .slope = {0, 0.135},
    .weight = 2,
};

static const DistrictStyle HILL_GRID = {
    .pattern = PATTERN_CLIMBING,
    .street = &HILL_STREET,
    .spacing = {58, 104},
    .through_chance = {100, 80},
    .loop_chance = 75,
    .remoteness = {0, 0.76},
    .slope = {0.07, 0.22},
    .weight = 3,
};

static const DistrictStyle TERRACES = {
    .pattern = PATTERN_GRID,
    .street = &HILL_STREET,
    .spacing = {56, 135},
    .through_chance = {85, 55},
    .loop_chance = 60,
    .close_chance = 10,
    .remoteness = {0.45, 0.92},
    .slope = {0, 0.12},
    .weight = 1,
};

static const DistrictStyle WATERSIDE = {
    .pattern = PATTERN_SHORE,
    .street = &CITY_STREET,
    .spacing = {58, 88},
    .through_chance = {92, 70},
    .loop_chance = 90,
    .remoteness = {0, 0.85},
    .slope = {0, 1},
    .weight = 1.3,
};

static const DistrictStyle CRESCENTS = {
    .pattern = PATTERN_RINGS,
    .street = &SUBURBAN_STREET,
    .spacing = {58, 120},
    .through_chance = {92, 70},
    .loop_chance = 60,
    .close_chance = 10,
    .remoteness = {0.3, 0.85},
    .slope = {0, 0.13},
    .weight = 0.6,
};

static const DistrictStyle HILLSIDE = {
    .pattern = PATTERN_CONTOURS,
    .street = &SUBURBAN_STREET,
    .spacing = {58, 140},
    .through_chance = {90, 35},
    .loop_chance = 45,
    .close_chance = 35,
    .twist = 0.025,
    .twist_size = 200,
    .remoteness = {0.45, 9},
    .slope = {0.06, 1},
    .weight = 1.2,
};

static const DistrictStyle VILLAS = {
    .pattern = PATTERN_GRID,
    .street = &LANE,
    .spacing = {105, 68},
    .through_chance = {70, 20},
    .loop_chance = 30,
    .close_chance = 65,
    .twist = 0.16,
    .twist_size = 300,
    .remoteness = {0.72, 9},
    .slope = {0, 1},
    .weight = 1,
};

static const DistrictStyle WORKS = {
    .pattern = PATTERN_GRID,
    .street = &WORKS_ROAD,
    .spacing = {88, 130},
    .through_chance = {80, 45},
    .loop_chance = 40,
    .close_chance = 25,
    .remoteness = {0, 0.9},
    .slope = {0, 0.14},
    .weight = 4,
};

static const DistrictStyle VILLAGE_LANES = {
    .pattern = PATTERN_CONTOURS,
    .street = &LANE,
    .spacing = {66, 78},
    .through_chance = {45, 30},
    .loop_chance = 30,
    .close_chance = 25,
    .twist = 0.12,
    .twist_size = 170,
    .remoteness = {0, 9},
    .slope = {0, 1},
    .weight = 1,
};

// ---- Towns

static const TownScheme GRIDDED = {
    .avenues = {4, 4},
    .district_size = 2.6,
    .shared_grid_chance = 55,
    .favourite = &DOWNTOWN,
};

static const TownScheme RADIAL = {
    .avenues = {5, 7},
    .skew = 0.08,
    .bend = 0.012,
    .has_ring_roads = true,
    .district_size = 1.5,
    .favourite = &CRESCENTS,
};

static const TownScheme UNPLANNED = {
    .avenues = {3, 5},
    .skew = 0.15,
    .bend = 0.04,
    .district_size = 1,
    .favourite = &HILLSIDE,
};

static const TownScheme SEASIDE = {
    .avenues = {3, 5},
    .skew = 0.1,
    .bend = 0.022,
    .district_size = 1.6,
    .shared_grid_chance = 15,
    .favourite = &HILL_GRID,
};

const TownSpec COAST_TOWNS =
    {
        .kinds =
            {
                [TOWN_CITY] =
                    {
                        .area = 0.48,
                        .least_length = 24000,
                        .seafront = &BOULEVARD,
                        .avenue = &AVENUE,
                        .main_route = &MAIN_STREET,
                        .collector = &MAIN_STREET,
                        .schemes = {&GRIDDED, &RADIAL, &UNPLANNED, &SEASIDE},
                        .collector_spacing = 290,
                        .roundabouts = {3, 7},
                        .parks = {2, 5},
                        .alleys = {10, 16},
                        .signals = 14,
                        .signature = &HILL_GRID,
                        .core = &OLD_QUARTER,
                        .styles = {&HILLSIDE, &DOWNTOWN, &HILL_GRID, &TERRACES, &WATERSIDE,
                                   &CRESCENTS, &VILLAS},
                        .inland_names = WORD_LIST("Gran *", "Villa *"),
                        .coastal_names =
                            WORD_LIST("Porto *", "Costa *", "Port *", "* del Mar", "Baia *",
                                      "Puerto *", "San *", "* Marittima", "Golfo *", "Villa *",
                                      "Santa *", "Nova *", "Bahia *", "* Bay", "Marina *"),
                    },
                [TOWN_MARKET] =
                    {
                        .area = 0.42,
                        .seafront = &QUAY,
                        .avenue = &MAIN_STREET,
                        .main_route = &MAIN_STREET,
                        .collector = &VILLAGE_STREET,
                        .schemes = {&UNPLANNED, &RADIAL, &SEASIDE},
                        .collector_spacing = 230,
                        .roundabouts = {0.5, 3},
                        .parks = {0, 2},
                        .alleys = {3, 6},
                        .signals = 2,
                        .core = &OLD_QUARTER,
                        .styles = {&HILLSIDE, &HILL_GRID, &TERRACES, &WATERSIDE, &VILLAS,
                                   &OLD_QUARTER},
                        .inland_names = WORD_LIST("Castel *", "Monte *", "Borgo *", "* Vecchia"),
                        .coastal_names = WORD_LIST("*-sur-Mer", "Riva *", "Lido *"),
                    },
                [TOWN_WORKS] =
                    {
                        .area = 0.5,
                        .seafront = &QUAY,
                        .avenue = &MAIN_STREET,
                        .main_route = &MAIN_STREET,
                        .schemes = {&GRIDDED},
                        .roundabouts = {1, 2},
                        .alleys = {2, 5},
                        .signals = 1,
                        .styles = {&HILLSIDE, &WORKS, &TERRACES},
                        .inland_names = WORD_LIST("* Mills", "Forno *", "* Quarry"),
                        .coastal_names = WORD_LIST("* Wharf", "Salina *"),
                    },
                [TOWN_VILLAGE] =
                    {
                        .area = 0.52,
                        .seafront = &QUAY,
                        .main_route = &VILLAGE_STREET,
                        .schemes = {&UNPLANNED},
                        .alleys = {0, 2},
                        .styles = {&VILLAGE_LANES},
                        .inland_names = WORD_LIST("*", "* Alta", "Poggio *", "Val *", "Little *"),
                        .coastal_names = WORD_LIST("Cala *", "Punta *", "* Cove", "Cap *"),
                    },
            },
        .park_path = &PARK_PATH,
        .close = &CLOSE,
        .roundabout = {ROAD_AVENUE, 7.5, {1, 0}, {3, 0}, .roundabout = true},
        .seafront_offset = 44,
        .promenade = 7,
        .town_words = WORD_LIST(
            "Carota", "Coniglio", "Lapino", "Clovera", "Burrova", "Whiskera", "Fennella",
            "Radicchio", "Lattuga", "Basilico", "Limone", "Mimosa", "Olivetta", "Rosmarino",
            "Lavanda", "Pistone", "Rivetto", "Bullone", "Sprocketta", "Dinamo", "Lanterna",
            "Bottone", "Biscotto", "Gelato", "Sardina", "Anchova", "Calamaro", "Gambero", "Delfino",
            "Pelicano", "Gabbiano", "Tortuga", "Sirocco", "Mistral", "Zefiro", "Siesta", "Bambino",
            "Piccolo", "Allegra", "Fortuna", "Pomodoro", "Zucchina", "Pistacchio", "Mandorla",
            "Albicocca", "Melone", "Figaro", "Pepita", "Saffrano", "Marzipan", "Nougat",
            "Caramella", "Vaniglia", "Cannella", "Papavero", "Salvia", "Brambella", "Thistello",
            "Hoppola", "Nibbiola", "Thumpero", "Cottonia", "Velluto", "Pompona", "Corallo", "Perla",
            "Conchita", "Ombrella", "Mandolino", "Farfalla", "Cicala", "Lucciola"),
        .street_words = WORD_LIST(
            "Olive", "Lemon", "Fig", "Almond", "Apricot", "Orange", "Quince", "Melon",
            "Pomegranate", "Vine", "Cypress", "Palm", "Pine", "Laurel", "Myrtle", "Oleander",
            "Mimosa", "Jasmine", "Lavender", "Rosemary", "Thyme", "Basil", "Sage", "Fennel",
            "Saffron", "Caper", "Artichoke", "Carrot", "Radish", "Clover", "Lettuce", "Parsley",
            "Chicory", "Poppy", "Agave", "Tamarisk", "Anchovy", "Sardine", "Dolphin", "Octopus",
            "Lobster", "Oyster", "Mussel", "Urchin", "Coral", "Pearl", "Pelican", "Gull", "Swallow",
            "Hoopoe", "Flamingo", "Cicada", "Gecko", "Tortoise", "Donkey", "Firefly", "Anchor",
            "Compass", "Lantern", "Beacon", "Capstan", "Galley", "Regatta", "Admiral", "Pilot",
            "Mermaid", "Neptune", "Sirocco", "Mistral", "Zephyr", "Sunrise", "Sundial", "Siesta",
            "Fiesta", "Carnival", "Mandolin", "Tambourine", "Serenade", "Opera", "Fresco", "Mosaic",
            "Marble", "Amphora", "Fountain", "Belfry", "Cloister", "Pergola", "Parasol", "Potter",
            "Cooper", "Baker", "Weaver", "Tinker", "Ropemaker", "Sailmaker", "Piston", "Rivet",
            "Sprocket", "Dynamo", "Copper", "Clockwork", "Whisker", "Burrow", "Cottontail", "Lop",
            "Thumper", "Velvet", "Nougat", "Marzipan", "Sorbet", "Honey", "Biscuit", "Indigo",
            "Ochre", "Azure", "Sienna"),
};
