name: "&5Abyssal Corridor"

mode:
  normal: "Normal"
  hard: "&cHard"
  endless: "&5Endless"

floor:
  cellars: "&2The Cellars"
  halls: "&3The Drowned Halls"
  throne: "&6The Cinder Throne"
  depth: "&5Depth {floor}"

story:
  descend: "&8&oThe door grinds shut behind you. {floor_name}&8&o lies ahead."
  stirs: "&8&oFar below, something stirs."

room:
  gate: "The Last Gate"
  wine-cellar: "Wine Cellar"
  ossuary: "Ossuary"
  nest: "Spider Nest"
  cistern: "Slimy Cistern"
  flooded-crypt: "Flooded Crypt"
  tide-gallery: "Tide Gallery"
  frozen-well: "Frozen Well"
  forge: "Cold Forge"
  ash-court: "Court of Ash"
  sand-vault: "Buried Vault"
  barracks: "Dead Barracks"
  coven: "Outcasts' Coven"
  shrine: "Quiet Shrine"
  bazaar: "Lantern Bazaar"
  boss-gaoler: "The Gaol"
  boss-tide: "The Sunken Altar"
  boss-lich: "The Lich's Throne"

mob:
  gaoler: "The Gaoler"
  tidecaller: "The Tidecaller"
  lich: "The Lich"
