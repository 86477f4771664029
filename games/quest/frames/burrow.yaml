# The spiders' den, which only the fireflies light.
include: [../eventsheets/room.yaml, ../eventsheets/darkness.yaml]

backdrops:
  - {at: [0, 0], image: ../sprites/earth.png, tiled: [320, 192], layer: Ground, type: none}
  - {at: [0, 0], size: [320, 192], color: "#2c2c5c", layer: Darkness, type: none}

map:
  legend:
    C: {object: Chest, values: {Says: get hat}}
  rows: |
    %%%%%%%%%%%%%%%%%%%%
    %%...%%%%.....%%%%%%
    %.iC..%%..s......%%%
    %.....%%...%%%....%%
    %%.s..%...%%%%%.b..%
    %%...%%..%%..%%%...%
    %...%%%..%.p..%%..%%
    %..o.%%.......%...%%
    %.........%%.....o.%
    %%..s...o.%%%%.....%
    %%%......%%%%%%..%%%
    %%%%%%%%%%%%%%%..%%%
