// The river's towns: a crooked core on both banks, ringed by a boulevard, and suburbs of closes.
#include "world/lands/land_spec.h"

// ---- Streets

// No other street is as wide, which is how the ring is known.
static const StreetClass BOULEVARD = {
    .profile = {ROAD_AVENUE, 14, {2, 2}, {5, 5}},
    .suffixes = {"Boulevard", "Ring", "Rampart"},
    .max_grade = 0.14,
    .earthworks = 5,
    .least_radius = 60,
    .bridge_chance = 100,
};

static const StreetClass AVENUE = {
    .profile = {ROAD_AVENUE, 13.5, {2, 2}, {4, 4}},
    .suffixes = {"Avenue", "Road", "Parade"},
    .max_grade = 0.135,
    .earthworks = 4,
    .easy_grade = 0.11,
    .least_radius = 80,
    .bridge_chance = 100,
};

static const StreetClass QUAY = {
    .profile = {ROAD_AVENUE, 8.5, {1, 1}, {3.5, 3.5}},
    .suffixes = {"Quay", "Embankment", "Wharf"},
    .max_grade = 0.1,
    .earthworks = 4,
    .least_radius = 40,
    .bridge_chance = 100,
};

static const StreetClass HIGH_STREET = {
    .profile = {ROAD_AVENUE, 8.5, {1, 1}, {3.2, 3.2}},
    .suffixes = {"Gate", "Road", "Causeway"},
    .max_grade = 0.14,
    .earthworks = 3,
    .easy_grade = 0.11,
    .least_radius = 50,
    .bridge_chance = 100,
};

static const StreetClass VILLAGE_STREET = {
    .profile = {ROAD_AVENUE, 7.6, {1, 1}, {2.5, 2.5}},
    .suffixes = {"Road", "Green", "Way"},
    .max_grade = 0.14,
    .earthworks = 3,
    .easy_grade = 0.1,
    .least_radius = 50,
    .bridge_chance = 100,
};

static const StreetClass OLD_LANE = {
    .profile = {ROAD_STREET, 6.4, {1, 1}, {2.2, 2.2}, .speed_limit = 9},
    .suffixes = {"Row", "Lane", "Market"},
    .max_grade = 0.2,
    .earthworks = 2,
    .easy_grade = 0.17,
    .least_radius = 22,
    .bridge_chance = 40,
};

static const StreetClass TERRACE = {
    .profile = {ROAD_STREET, 8, {1, 1}, {3, 3}},
    .suffixes = {"Street", "Terrace", "Place"},
    .max_grade = 0.2,
    .earthworks = 2,
    .least_radius = 45,
    .bridge_chance = 35,
};

static const StreetClass CRESCENT = {
    .profile = {ROAD_STREET, 7.5, {1, 1}, {2.5, 2.5}},
    .suffixes = {"Crescent", "Drive", "Gardens"},
    .max_grade = 0.19,
    .earthworks = 2.5,
    .easy_grade = 0.15,
    .least_radius = 32,
    .bridge_chance = 20,
};

static const StreetClass LANE = {
    .profile = {ROAD_STREET, 7, {1, 1}, {2.4, 2.4}},
    .suffixes = {"Lane", "Meadow", "Croft"},
    .max_grade = 0.19,
    .earthworks = 2,
    .easy_grade = 0.13,
    .least_radius = 28,
    .bridge_chance = 20,
};

static const StreetClass WORKS_ROAD = {
    .profile = {ROAD_STREET, 9, {1, 1}, {3, 3}},
    .suffixes = {"Street", "Yard", "Maltings"},
    .max_grade = 0.15,
    .earthworks = 2,
    .least_radius = 45,
    .bridge_chance = 30,
};

static const StreetClass CLOSE = {
    .profile = {ROAD_STREET, 7, {1, 1}, {2.5, 2.5}, .speed_limit = 8},
    .suffixes = {"Close", "Mews", "End"},
    .max_grade = 0.18,
    .earthworks = 2,
    .easy_grade = 0.12,
    .least_radius = 30,
};

static const StreetClass PARK_PATH = {
    .profile = {ROAD_SERVICE, 5.5, {1, 1}},
    .suffixes = {"Walk", "Common", "Park"},
    .max_grade = 0.2,
    .earthworks = 1,
    .least_radius = 35,
};

// ---- Districts

static const DistrictStyle OLD_TOWN = {
    .pattern = PATTERN_GRID,
    .street = &OLD_LANE,
    .spacing = {47, 52},
    .through_chance = {55, 25},
    .loop_chance = 100,
    .twist = 0.24,
    .twist_size = 105,
    .longest = 230,
    .squeeze = 6,
    .remoteness = {0, 0.3},
    .slope = {0, 1},
    .weight = 0.5,
};

static const DistrictStyle TERRACES = {
    .pattern = PATTERN_GRID,
    .street = &TERRACE,
    .spacing = {56, 125},
    .through_chance = {90, 55},
    .loop_chance = 80,
    .close_chance = 5,
    .remoteness = {0, 0.8},
    .slope = {0, 0.14},
    .weight = 1.6,
};

static const DistrictStyle WHARVES = {
    .pattern = PATTERN_SHORE,
    .street = &TERRACE,
    .spacing = {58, 92},
    .through_chance = {90, 55},
    .loop_chance = 85,
    .remoteness = {0, 0.85},
    .slope = {0, 1},
    .weight = 1,
};

static const DistrictStyle CRESCENTS = {
    .pattern = PATTERN_RINGS,
    .street = &CRESCENT,
    .spacing = {60, 120},
    .through_chance = {90, 60},
    .loop_chance = 70,
    .close_chance = 15,
    .remoteness = {0, 0.85},
    .slope = {0, 0.14},
    .weight = 0.7,
};

static const DistrictStyle CLOSES = {
    .pattern = PATTERN_LOOPS,
    .street = &CRESCENT,
    .spacing = {165, 54},
    .through_chance = {75, 10},
    .loop_chance = 80,
    .close_chance = 100,
    .twist = 0.09,
    .twist_size = 190,
    .branch_chance = 100,
    .remoteness = {0.62, 9},
    .slope = {0, 1},
    .weight = 3,
};

static const DistrictStyle GARDEN_SUBURB = {
    .pattern = PATTERN_CONTOURS,
    .street = &LANE,
    .spacing = {64, 110},
    .through_chance = {75, 25},
    .loop_chance = 50,
    .close_chance = 55,
    .twist = 0.07,
    .twist_size = 220,
    .branch_chance = 50,
    .remoteness = {0.6, 9},
    .slope = {0.04, 1},
    .weight = 0.9,
};

static const DistrictStyle WORKS = {
    .pattern = PATTERN_GRID,
    .street = &WORKS_ROAD,
    .spacing = {84, 124},
    .through_chance = {80, 45},
    .loop_chance = 40,
    .close_chance = 25,
    .remoteness = {0, 0.9},
    .slope = {0, 0.14},
    .weight = 4,
};

static const DistrictStyle VILLAGE_LANES = {
    .pattern = PATTERN_GRID,
    .street = &LANE,
    .spacing = {70, 74},
    .through_chance = {40, 25},
    .loop_chance = 45,
    .close_chance = 35,
    .twist = 0.2,
    .twist_size = 150,
    .remoteness = {0, 9},
    .slope = {0, 1},
    .weight = 1,
};

// ---- Towns

// A round core, where its walls once stood, within circles of later streets.
static const TownScheme WALLED = {
    .avenues = {4, 6},
    .skew = 0.08,
    .bend = 0.012,
    .has_ring_roads = true,
    .district_size = 1.4,
    .favourite = &CRESCENTS,
    .ring = {.reach = {290, 350}, .depths = {{310, 380}, {230, 310}}, .radial_spacing = 150},
};

// A small core, and straight avenues between circuses.
static const TownScheme IMPERIAL = {
    .avenues = {5, 7},
    .skew = 0.06,
    .district_size = 1.6,
    .favourite = &TERRACES,
    .ring = {.reach = {210, 260}, .depths = {{240, 300}, {170, 220}}, .radial_spacing = 170},
    .stars = {2, 4},
};

// A long, shallow core.
static const TownScheme WATERSIDE = {
    .avenues = {3, 5},
    .skew = 0.12,
    .bend = 0.022,
    .district_size = 1.5,
    .favourite = &WHARVES,
    .ring = {.reach = {400, 480}, .depths = {{210, 260}, {170, 220}}, .radial_spacing = 165},
    .stars = {0, 2},
};

// Nearly all the core is on one bank, and the roads wander.
static const TownScheme UNPLANNED = {
    .avenues = {3, 6},
    .skew = 0.15,
    .bend = 0.04,
    .district_size = 1.1,
    .favourite = &CLOSES,
    .ring = {.reach = {270, 360}, .depths = {{380, 460}, {150, 190}}, .radial_spacing = 160},
};

const TownSpec RIVER_TOWNS = {
    .kinds =
        {
            [TOWN_CITY] =
                {
                    .area = 0.54,
                    .hill_liking = 0.6,
                    .ribbon = -1.3,
                    .least_length = 20000,
                    .seafront = &QUAY,
                    .avenue = &AVENUE,
                    .main_route = &HIGH_STREET,
                    .collector = &HIGH_STREET,
                    .ring = &BOULEVARD,
                    .bridges = {3.5, 6},
                    .schemes = {&WALLED, &IMPERIAL, &WATERSIDE, &UNPLANNED},
                    .collector_spacing = 300,
                    .roundabouts = {4, 8},
                    .parks = {2, 5},
                    .alleys = {12, 18},
                    .signals = 8,
                    .core = &OLD_TOWN,
                    .styles = {&CLOSES, &TERRACES, &WHARVES, &CRESCENTS, &GARDEN_SUBURB},
                    .inland_names = WORD_LIST("*minster", "*chester"),
                    .coastal_names =
                        WORD_LIST("*bridge", "*ford", "* upon Nibble", "*minster", "*chester",
                                  "* on Lollop", "*ingham", "*wick", "*bury", "*hythe", "* Regis"),
                },
            [TOWN_MARKET] =
                {
                    .area = 0.4,
                    .seafront = &QUAY,
                    .avenue = &HIGH_STREET,
                    .main_route = &HIGH_STREET,
                    .collector = &VILLAGE_STREET,
                    .bridges = {1, 3},
                    .schemes = {&UNPLANNED, &WALLED, &WATERSIDE},
                    .collector_spacing = 240,
                    .roundabouts = {0.5, 3},
                    .parks = {0, 2},
                    .alleys = {3, 6},
                    .signals = 1,
                    .core = &OLD_TOWN,
                    .styles = {&CLOSES, &OLD_TOWN, &TERRACES, &GARDEN_SUBURB},
                    .inland_names =
                        WORD_LIST("Market *", "Chipping *", "*bury", "Bishop's *", "Much *"),
                    .coastal_names = WORD_LIST("* Ferry", "*wick", "* Lock"),
                },
            [TOWN_WORKS] =
                {
                    .area = 0.5,
                    .seafront = &QUAY,
                    .avenue = &HIGH_STREET,
                    .main_route = &HIGH_STREET,
                    .schemes = {&WATERSIDE},
                    .roundabouts = {1, 2},
                    .alleys = {2, 5},
                    .signals = 1,
                    .styles = {&TERRACES, &WORKS},
                    .inland_names = WORD_LIST("* Mills", "* Junction", "* Kilns"),
                    .coastal_names = WORD_LIST("* Wharf", "* Basin"),
                },
            [TOWN_VILLAGE] =
                {
                    .area = 0.5,
                    .seafront = &QUAY,
                    .main_route = &VILLAGE_STREET,
                    .schemes = {&UNPLANNED},
                    .alleys = {0, 2},
                    .styles = {&VILLAGE_LANES},
                    .inland_names = WORD_LIST("Little *", "Nether *", "* Parva", "* Bottom",
                                              "*thorpe", "* Green", "* St Hazel", "*ton"),
                    .coastal_names = WORD_LIST("* Weir", "* Reach", "* in the Reeds"),
                },
        },
    .park_path = &PARK_PATH,
    .close = &CLOSE,
    .roundabout = {ROAD_AVENUE, 7.5, {1, 0}, {3, 0}, .roundabout = true},
    .seafront_offset = 24,
    .promenade = 6,
    .longest_outing = 400,
    .town_words = WORD_LIST(
        "Burrow", "Clover", "Coney", "Warren", "Hazel", "Bramble", "Thistle", "Nettle", "Sorrel",
        "Teasel", "Turnip", "Parsnip", "Radish", "Marrow", "Barley", "Haddle", "Whisker", "Thumper",
        "Lopping", "Hopping", "Scutter", "Nuzzle", "Twitchen", "Dapple", "Fuzzle", "Snuffle",
        "Munching", "Dozing", "Napping", "Bobbin", "Button", "Muffin", "Crumpet", "Treacle",
        "Custard", "Pudding", "Kettle", "Cobble", "Thimble", "Tuppen", "Sprocket", "Rivet",
        "Tinker", "Cogger", "Piston", "Gasket", "Willow", "Alder", "Elder", "Rowan", "Medlar",
        "Damson", "Pippin", "Russet", "Cowslip", "Campion", "Yarrow", "Burdock", "Mallow",
        "Comfrey", "Heron", "Otter", "Badger", "Dabchick", "Moorhen", "Minnow", "Gudgeon", "Puddle",
        "Dimple", "Tussock", "Furrow", "Wicket"),
    .street_words = WORD_LIST(
        "Abbey", "Minster", "Friar", "Pilgrim", "Bishop", "Castle", "Guildhall", "Bell", "Candle",
        "Lantern", "Baker", "Brewer", "Cooper", "Chandler", "Draper", "Glover", "Hatter", "Mercer",
        "Saddler", "Tanner", "Weaver", "Fletcher", "Cobbler", "Tinker", "Miller", "Ferryman",
        "Corn", "Wool", "Butter", "Honey", "Pudding", "Pie Crust", "Crumpet", "Muffin", "Treacle",
        "Mustard", "Pepper", "Apple", "Pear", "Plum", "Damson", "Quince", "Cherry", "Walnut",
        "Chestnut", "Oak", "Elm", "Lime", "Willow", "Alder", "Poplar", "Hawthorn", "Holly", "Ivy",
        "Bramble", "Primrose", "Cowslip", "Bluebell", "Foxglove", "Buttercup", "Daisy", "Dandelion",
        "Clover", "Sorrel", "Cress", "Carrot", "Turnip", "Parsnip", "Cabbage", "Radish", "Barley",
        "Swan", "Heron", "Otter", "Kingfisher", "Magpie", "Wren", "Robin", "Badger", "Hedgehog",
        "Dormouse", "Pike", "Eel", "Coney", "Burrow", "Whisker", "Cottontail", "Long Ear", "Lop",
        "Hutch", "Scut", "Binky", "Nibble", "Thumper", "Hopscotch", "March Hare", "Old Buck",
        "Good Doe", "Cog", "Ratchet", "Clockwork", "Mainspring", "Oilcan", "Jubilee", "Coronation",
        "Maypole", "Harvest", "Crooked", "Shilling", "Farthing"),
};
