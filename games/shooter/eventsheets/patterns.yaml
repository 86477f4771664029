# Every pattern of bullets in the game. bullets.yaml says what the fields mean.
records:
  Patterns:
    # The creatures
    spit: {Fires: Ember, Aimed: true, Speed: 1.4, Cycle: 70}
    ring: {Fires: Bead, Ways: 12, Speed: 0.8, Cycle: 100, Spin: 0.15}
    ink: {Fires: Orb, Ways: 3, Arc: 75, Aimed: true, Speed: 1.1, Cycle: 60}
    spines: {Fires: Spine, Ways: 16, Speed: 1.1, Cycle: 130, Volleys: 3, Beat: 8}
    pinwheel: {Fires: Bead, Ways: 5, Speed: 0.9, Cycle: 10, Spin: 1.1}
    wings: {Fires: Ember, Ways: 6, Arc: 240, Speed: 0.9, Cycle: 80, Volleys: 5, Beat: 7}

    # The Angler
    bite: {Fires: Spine, Ways: 5, Arc: 110, Aimed: true, Speed: 1.5, Cycle: 90, Volleys: 4, Beat: 6}
    glow: {Fires: Orb, Ways: 14, Speed: 0.7, Cycle: 75, Spin: 0.17}
    lure: {Fires: Bead, Ways: 6, Speed: 0.85, Cycle: 9, Spin: 0.9}
    snap: {Fires: Spine, Aimed: true, Speed: 1.7, Cycle: 110, Volleys: 4, Beat: 5}

    # The Jelly Queen
    veil: {Fires: Bead, Ways: 26, Speed: 0.8, Cycle: 36, Spin: 0.19}
    petals: {Fires: Bead, Ways: 9, Speed: 0.85, Cycle: 70, Volleys: 6, Beat: 5, Spin: 0.4, Curl: 0.3}
    thorns: {Fires: Ember, Ways: 9, Speed: 0.85, Cycle: 70, Volleys: 6, Beat: 5, Spin: -0.4, Curl: -0.3}
    rain: {Fires: Bead, Ways: 14, Speed: 0.9, Cycle: 13, Sweep: 22}
    sceptre: {Fires: Orb, Ways: 3, Arc: 80, Aimed: true, Speed: 1.3, Cycle: 100}

    # The Kraken
    arms: {Fires: Bead, Ways: 8, Speed: 0.95, Cycle: 80, Volleys: 12, Beat: 4, Sweep: 16}
    whirlpool: {Fires: Ember, Ways: 8, Speed: 0.8, Cycle: 8, Spin: 1.4, Curl: -0.35}
    blots: {Fires: Orb, Ways: 18, Speed: 0.65, Cycle: 55, Spin: 0.18}
    beak: {Fires: Spine, Ways: 7, Arc: 140, Aimed: true, Speed: 1.6, Cycle: 80, Volleys: 5, Beat: 5}
    storm: {Fires: Bead, Ways: 10, Speed: 0.6, Cycle: 10, Spin: 0.7}
    undertow: {Fires: Ember, Ways: 10, Speed: 0.8, Cycle: 90, Volleys: 9, Beat: 6, Spin: -0.5}
