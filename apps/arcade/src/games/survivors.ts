import {
  Attached,
  after,
  animation,
  attachments,
  ballCollision,
  brickCollision,
  Camera,
  Circle,
  camera,
  component,
  cooldown,
  cos,
  defineGame,
  drawSystem,
  during,
  Enter,
  type Entity,
  Fill,
  flowField,
  HitArea,
  hitAreas,
  Layer,
  Lifetime,
  Look,
  lifetime,
  loop,
  Material,
  menu,
  menuActions,
  movement,
  nearest,
  onEnter,
  onLeave,
  overlapping,
  Position,
  pick,
  Rotation,
  randomBetween,
  randomInt,
  render,
  Sprite,
  type System,
  sequence,
  sequences,
  shuffled,
  sin,
  spawnTiles,
  Text,
  TileLayer,
  ticksIn,
  tileAt,
  tween,
  tweens,
  Velocity,
  type World,
  wait,
} from '@carom/engine'

const MOST_ENEMIES = 2000
export const ENEMY = { radius: 5, speed: 42 }
const [WIDTH, HEIGHT, SIDE, TILE, NIGHT_SECONDS] = [640, 400, 200, 16, 180]
const sheet = 'survivors'
const pair = (from: number) => ({ from, to: from + 1, fps: 6 })
export const SHEET = { cell: [16, 16], tags: { hero: pair(0), bat: pair(2), ghoul: pair(4) } } as const

export const Hero = component('Hero', { health: 100, speed: 80, reload: 0.6, damage: 2, blades: 2 })
export const Enemy = component('Enemy', { health: 1 })
const [Hurtbox, Magnet] = [component('Hurtbox'), component('Magnet')]
const [Weapon, Hub] = [component('Weapon'), component('Hub')]
const [reload, mercy] = [cooldown('Reload', 0), cooldown('Mercy', ticksIn(0.4))]

const UPGRADES = {
  'One more blade': (hero: Stats) => ({ blades: hero.blades + 1 }),
  'Faster shots': (hero: Stats) => ({ reload: 0.75 * hero.reload }),
  'Sharper weapons': (hero: Stats) => ({ damage: hero.damage + 1 }),
  'Lighter boots': (hero: Stats) => ({ speed: hero.speed + 12 }),
  'Full health': () => ({ health: 100 }),
}
type Upgrade = keyof typeof UPGRADES
type Stats = typeof Hero.defaults
type Phase = 'title' | 'playing' | 'paused' | 'levelUp' | 'over'

const schema = {
  state: { phase: 'title' as Phase, seconds: 0, kills: 0, gems: 0, level: 1, offers: [] as Upgrade[] },
  actions: {
    ...menuActions,
    left: ['ArrowLeft', 'KeyA', 'PadLeft', 'PadStickLeft'],
    right: ['ArrowRight', 'KeyD', 'PadRight', 'PadStickRight'],
  },
  axes: { across: { negative: 'left', positive: 'right' }, down: { negative: 'menuUp', positive: 'menuDown' } },
}
type Rule = System<typeof schema>
type Field = World<typeof schema>

const placeOfHero = (world: World) => world.get(world.one(Hero), Position)
const towards = (angle: number, length: number) => ({ x: length * cos(angle), y: length * sin(angle) })
const gemsNeeded = (level: number) => 4 * level * level
const goTo = (world: World, phase: Phase) => Object.assign(world.state, { phase })
const sensor = (radius: number, hits: string) => [Circle({ radius }), HitArea, Layer({ is: 'area', hits })]

/** Grass inside a wall. Ruins keep to every third tile, so that no gap is narrow enough to clog, and off the middle. */
function spawnGround(world: World): void {
  const tiles = { a: { sheet, frame: 8 }, b: { sheet, frame: 9 }, c: { sheet, frame: 10 } }
  const cellAt = (...place: number[]) =>
    place.some((at) => at % (SIDE - 1) === 0) ? '#' : pick(world, [...'aaaaabbc'])
  const rows = Array.from({ length: SIDE }, (_, row) => Array.from({ length: SIDE }, (_, at) => cellAt(at, row)))
  for (let ruin = 0; ruin < 420; ruin++) {
    const [left, top] = [3 * randomInt(world, 1, 63), 3 * randomInt(world, 1, 63)]
    const [width, height] = shuffled(world, [1, pick(world, [4, 7])]) as [number, number]
    if (Math.max(Math.abs(left - 97), Math.abs(top - 97)) < 7) continue
    for (const row of rows.slice(top, top + height)) row.fill('#', left, left + width)
  }
  spawnTiles(world, { rows, tiles: { ...tiles, '#': { sheet, frame: 11, solid: true } } }, Look({ order: -2 }))
}

function setup(world: World): void {
  spawnGround(world)
  const middle = Position({ x: (SIDE * TILE) / 2, y: (SIDE * TILE) / 2 })
  const body = [Velocity, Circle({ radius: 6 }), Material({ bounce: 0, mass: 5000 }), Look({ order: 1 })]
  const to = world.spawn(Hero, middle, ...body, Sprite({ sheet, tag: 'hero' }))
  world.spawn(Hurtbox, Attached({ to }), ...sensor(7, 'enemy'), Look({ opacity: 0 }))
  world.spawn(Magnet, Attached({ to }), ...sensor(36, 'gem'), Look({ opacity: 0 }))
  world.spawn(Hub, Night, Attached({ to }), Rotation({ speed: 4 }))
  world.spawn(middle, Camera({ follow: to, lag: 0.1, right: SIDE * TILE, bottom: SIDE * TILE }))
}

const fitBlades: Rule = (world) => {
  const [to, { blades }] = [world.one(Hub), world.get(world.one(Hero), Hero)]
  world.despawnAll(Weapon, Attached)
  for (let blade = 0; blade < blades; blade++) {
    const angle = (2 * Math.PI * blade) / blades
    const grip = Attached({ to, ...towards(angle, 38), turns: true, angle })
    world.spawn(Weapon, grip, Rotation, ...sensor(7, 'enemy'), Sprite({ sheet, frame: 7 }), Look({ order: 1 }))
  }
}

/** They come from just out of sight, and grow tougher as the night goes on. */
function spawnEnemies(world: Field, count: number): void {
  const [hero, ground] = [placeOfHero(world), world.one(TileLayer)]
  for (let left = Math.min(count, MOST_ENEMIES - world.query(Enemy).length); left > 0; ) {
    const way = towards(randomBetween(world, 0, 2 * Math.PI), randomBetween(world, 390, 420 + count / 8))
    const place = { x: hero.x + way.x, y: hero.y + way.y }
    if (tileAt(world, ground, place)?.solid !== false) continue
    const health = randomInt(world, 1, 3 + Math.floor(world.state.seconds / 20))
    const body = [Velocity, Circle({ radius: ENEMY.radius }), Material({ bounce: 0 }), Layer({ is: 'enemy' })]
    world.spawn(Enemy({ health }), Position(place), ...body, Sprite({ sheet, tag: health > 2 ? 'ghoul' : 'bat' }))
    left--
  }
}

const sendWave: Rule = (world) => spawnEnemies(world, 2 + Math.floor(++world.state.seconds / 4))
const Night = sequence<typeof schema>('Night', loop(NIGHT_SECONDS, wait(1), sendWave))

/** A held pointer leads the hero towards itself. */
const walk: Rule = (world) => {
  const [hero, at] = [world.one(Hero), placeOfHero(world)]
  const isLed = world.held('menuPoint')
  const x = isLed ? (world.pointer.x - at.x) / TILE : world.axis('across')
  const y = isLed ? (world.pointer.y - at.y) / TILE : world.axis('down')
  const pace = world.get(hero, Hero).speed / Math.max(Math.sqrt(x * x + y * y), 1)
  world.set(hero, Velocity, { x: pace * x, y: pace * y })
  if (x !== 0) world.set(hero, Look, { scaleX: Math.sign(x) })
  if (world.pressed('menuBack')) world.state.phase = 'paused'
}

const chase: Rule = (world) => {
  const field = flowField(world, world.one(TileLayer), placeOfHero(world))
  const [{ x, y }, velocity] = [world.read(Position), world.store(Velocity)]
  for (const enemy of world.query(Enemy)) {
    const way = field.directionAt(x[enemy], y[enemy])
    velocity.x[enemy] = ENEMY.speed * way.x
    velocity.y[enemy] = ENEMY.speed * way.y
  }
}

const shoot: Rule = (world) => {
  const hero = world.one(Hero)
  const target = reload.left(world, hero) === 0 && nearest(world, hero, { among: [Enemy], within: 190 })
  if (!target || !reload.use(world, hero, ticksIn(world.get(hero, Hero).reload))) return
  const flight = [Position(placeOfHero(world)), Velocity({ x: -300 * target.normalX, y: -300 * target.normalY })]
  world.spawn(Weapon, ...sensor(3, 'enemy'), ...flight, Fill({ color: '#fdf500' }), Lifetime({ seconds: 0.7 }))
}

function wound(world: Field, enemy: Entity, damage: number): void {
  const [place, health] = [world.get(enemy, Position), world.get(enemy, Enemy).health - damage]
  const digits = Text({ value: `${damage}`, size: 11, color: '#fdf500' })
  const number = world.spawn(Position(place), digits, Look({ order: 2 }))
  tween(world, number, Position, { y: place.y - 20 }, { seconds: 0.6, ease: 'out' })
  tween(world, number, Look, { opacity: 0 }, { seconds: 0.6, ease: 'in', despawn: true })
  world.set(enemy, Enemy, { health })
  if (health > 0) return
  world.despawn(enemy)
  world.state.kills++
  const gem = [Circle({ radius: 3 }), Layer({ is: 'gem' }), Sprite({ sheet, frame: 6 }), Look({ order: -1 })]
  world.spawn(Position(place), ...gem)
}

const fight: Rule = (world) => {
  const [hero, { state }] = [world.one(Hero), world]
  const { damage, health } = world.get(hero, Hero)
  for (const { area, other } of world.events(Enter)) {
    if (world.has(area, Weapon) && world.alive(other)) wound(world, other, randomInt(world, damage - 1, damage + 1))
    if (!world.has(area, Magnet)) continue
    world.despawn(other)
    state.gems++
  }
  const biters = overlapping(world, world.one(Hurtbox)).length
  if (biters > 0 && mercy.use(world, hero)) world.set(hero, Hero, { health: health - 3 - biters })
  if (health <= 0 || state.seconds === NIGHT_SECONDS) state.phase = 'over'
  else if (state.gems >= gemsNeeded(state.level)) state.phase = 'levelUp'
}

const drawOffers: Rule = (world) => {
  world.state.offers = shuffled(world, Object.keys(UPGRADES) as Upgrade[]).slice(0, 3)
}

function upgrade(world: Field, label: Upgrade): void {
  world.set(world.one(Hero), Hero, UPGRADES[label](world.get(world.one(Hero), Hero)))
  world.state.level++
  goTo(world, 'playing')
}

const drawHud = drawSystem<typeof schema>('drawHud', (world, list) => {
  const bar = (x: number, y: number, width: number, share: number, color: string, fixed: boolean) => {
    const filled = width * Math.min(Math.max(share, 0), 1)
    list.rect(x, y, width + 2, 5, '#120c24', { fixed, order: 3 })
    list.rect(x - (width - filled) / 2, y, filled, 3, color, { fixed, order: 3 })
  }
  const [hero, { seconds, kills, gems, level }] = [world.one(Hero), world.state]
  bar(list.positionOf(hero).x, list.positionOf(hero).y + 12, 20, world.get(hero, Hero).health / 100, '#ff384e', false)
  list.rect(WIDTH / 2, 17, WIDTH, 34, '#120c24c0', { fixed: true, order: 3 })
  bar(WIDTH / 2, 6, WIDTH - 12, (gems - gemsNeeded(level - 1)) / (8 * level - 4), '#7de3ff', true)
  const tally = `Level ${level}     Dawn in ${NIGHT_SECONDS - seconds}     Slain ${kills}`
  list.text(tally, WIDTH / 2, 22, 15, '#ffffff', { fixed: true, order: 3 })
})

const starts = Object.entries({ 'Last until dawn': 10, 'All 2,000 at once': MOST_ENEMIES }).map(([label, count]) => ({
  label,
  choose: (world: Field) => goTo(world, 'playing') && spawnEnemies(world, count),
}))
const resume = { label: 'Resume', choose: (world: World) => goTo(world, 'playing') }
const quit = { label: 'Back to the title', choose: (world: World) => world.restart() }
const offers = ({ state }: Field) =>
  state.offers.map((label) => ({ label, choose: (world: Field) => upgrade(world, label) }))
const title = ({ state }: Field) => (state.seconds < NIGHT_SECONDS ? 'Overrun' : 'Dawn breaks')
const text = ({ state }: Field) => `${state.kills} slain in ${state.seconds} seconds`

export const survivors = defineGame({
  name: 'survivors',
  size: [WIDTH, HEIGHT],
  ...schema,
  setup,
  systems: [
    during('playing', sequences(Night), walk, chase, shoot, tweens()),
    during('playing', movement(), brickCollision(), ballCollision(), hitAreas(), fight, lifetime(), animation()),
    attachments(),
    onEnter('levelUp', drawOffers),
    onLeave(['title', 'levelUp'], fitBlades),
    camera(),
    render(),
    during(['playing', 'paused', 'levelUp'], drawHud),
    during('title', menu('Survivors', { items: starts })),
    during('paused', menu('Paused', { items: [resume, quit], back: resume.choose })),
    during('levelUp', menu('Level up', { items: offers })),
    during('over', after(0.5, menu('Ending', { title, text, items: [quit] }))),
  ],
})
