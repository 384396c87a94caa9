import {
  Application,
  BitmapText,
  Container,
  Graphics,
  Particle,
  ParticleContainer,
  Rectangle,
  Sprite,
  Texture,
} from 'pixi.js'
import {
  COLORS,
  type Drawer,
  FONT_SIZE,
  HEIGHT,
  numberAt,
  RADIUS,
  type SceneName,
  SIDE,
  SPIN,
  scrollAt,
  scrolls,
  sheetCanvas,
  WIDTH,
} from './scenes.ts'

/** One for each kind of thing. Circles and rects share one, which is tinted. */
function texturesOf(app: Application, scene: SceneName): Texture[] {
  if (scene !== 'circles' && scene !== 'rects') {
    const { source } = Texture.from(sheetCanvas())
    return COLORS.map((_, at) => new Texture({ source, frame: new Rectangle(at * SIDE, 0, SIDE, SIDE) }))
  }
  const shape = scene === 'circles' ? new Graphics().circle(0, 0, RADIUS) : new Graphics().rect(0, 0, SIDE, SIDE)
  const texture = app.renderer.generateTexture(shape.fill('#fff'))
  return COLORS.map(() => texture)
}

/** With `Sprite`s, text is `BitmapText`. What scrolls is a render group, so that PixiJS moves it on the GPU. */
export function pixi(asParticles: boolean): Drawer {
  return async (canvas, scene, things) => {
    const app = new Application()
    await app.init({ canvas, width: WIDTH, height: HEIGHT, preference: 'webgl', autoStart: false })
    const textures = texturesOf(app, scene)
    const particles = new ParticleContainer({
      dynamicProperties: { position: !scrolls(scene), rotation: scene === 'sprites' },
    })
    const layer = app.stage.addChild(
      new Container({ isRenderGroup: scrolls(scene), sortableChildren: scene === 'sorted' }),
    )
    if (asParticles) layer.addChild(particles)
    const shown = things.map(({ x, y, rotation, kind }) => {
      const tint = ['circles', 'rects', 'text'].includes(scene) ? COLORS[kind] : '#ffffff'
      const placed = { x, y, rotation, tint }
      if (scene === 'text')
        return layer.addChild(new BitmapText({ ...placed, anchor: 0.5, style: { fontSize: FONT_SIZE, fill: '#fff' } }))
      if (!asParticles) return layer.addChild(new Sprite({ ...placed, texture: textures[kind], anchor: 0.5 }))
      return particles.addParticle(new Particle({ ...placed, texture: textures[kind], anchorX: 0.5, anchorY: 0.5 }))
    })

    let frame = 0
    const move = (): void => {
      for (const [at, each] of shown.entries()) {
        each.x = (each.x + things[at].vx / 60 + WIDTH) % WIDTH
        each.y = (each.y + things[at].vy / 60 + HEIGHT) % HEIGHT
        if (scene === 'sprites') each.rotation += SPIN
        if (scene === 'sorted' && each instanceof Sprite) each.zIndex = each.y
        if (each instanceof BitmapText) each.text = numberAt(frame, at)
      }
    }
    return () => {
      const { x, y } = scrollAt(++frame)
      if (scrolls(scene)) layer.position.set(-x, -y)
      else move()
      const began = performance.now()
      app.render()
      return performance.now() - began
    }
  }
}
