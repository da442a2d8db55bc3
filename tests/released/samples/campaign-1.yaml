format: battlemap-campaign/1
name: Spring X-Cam
campaign: x-cam
seed: 7
entries:
  - {date: 2025-03-01, entry: join, player: Blue Admiral, power: The North}
  - {date: 2025-03-01, entry: join, player: Red Admiral, power: The South}
  - {date: 2025-03-01, entry: start-over, player: Red Admiral, power: The East}
  - {date: 2025-03-01, entry: challenge, battle: 1, mission: recon, players: [Blue Admiral, Red Admiral], scenario: ambush, roll: 9, attacker: Red Admiral}
  - {date: 2025-03-01, entry: result, battle: 1, winner: Blue Admiral, scores: {Blue Admiral: {vp: 250, survivors: 410, painted: true}, Red Admiral: {vp: 120}}}
  - {date: 2025-03-08, entry: adjust, player: Red Admiral, strategy: 15, note: From paper}
  - {date: 2025-03-08, entry: challenge, battle: 2, mission: strategic, players: [Blue Admiral, Red Admiral], scenario: epic-conflict, roll: 5, commodores: false, table: land}
  - {date: 2025-03-08, entry: force-bids, battle: 2, bids: {Red Admiral: -2}}
  - {date: 2025-03-08, entry: terrain-bids, battle: 2, bids: {Red Admiral: 10}}
  - {date: 2025-03-08, entry: claim, battle: 2, use: remove}
  - {date: 2025-03-08, entry: game, battle: 2, save: campaign-1.battle-2.battlemap}
