// A player for the example game, which runs in its page. It only looks at the game, and steers by dragging.

export function addPlayer() {
  const { scene } = window;
  const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  const pointer = (type, { x, y }) =>
    document
      .getElementById("view")
      .dispatchEvent(new PointerEvent(type, { bubbles: true, pointerId: 9, clientX: 200 + x, clientY: 200 + y }));
  /** What has happened at least once. */
  const seen = new Set();

  /** The places that are worth going to now. The way down comes only when there is no other. */
  function goals() {
    const { level, run, children, monsters } = scene;
    const { origin, tileSize } = level.dungeon.map;
    const guards = monsters.awake().filter(({ name }) => name !== "ogre");
    if (guards.length > 0) return [guards];
    const named = (pattern) => children.list.filter(({ name, visible }) => visible && pattern.test(name));
    const items = named(/^(key|small|chest|coin|potion|oil|heart)$/).filter(
      (item) =>
        (item.getData("properties")?.price ?? 0) <= run.coins && (item.name !== "heart" || run.hearts < run.maxHearts),
    );
    const centre = ({ x, y }) => ({ x: origin.x + (x + 0.5) * tileSize, y: origin.y + (y + 0.5) * tileSize });
    const secrets = level.dungeon.doors
      .filter(({ id }) => level.system.isHidden(id))
      .map(({ tile: { x, y }, direction }) => {
        const [across, down] = { north: [0, 1], south: [0, -1], east: [-1, 0], west: [1, 0] }[direction];
        return centre({ x: x + across, y: y + down });
      });
    return [[...items, ...secrets], named(/^king$/), named(/^stairs$/)];
  }

  function chooseGoal() {
    const { level, run, party } = scene;
    for (const tier of goals()) {
      const ways = tier.map((goal) => [goal, level.system.findPath(party.player, goal, { keys: run.here.keys })]);
      const [best] = ways.filter(([, way]) => way).sort(([, a], [, b]) => a.points.length - b.points.length);
      if (best) return best[0];
    }
    return null;
  }

  function steer(goal) {
    const { level, run, party } = scene;
    const { player } = party;
    const way = goal && level.system.findPath(player, goal, { keys: run.here.keys });
    const isInRange = way && goal.body && goal.visible && distance(goal, player) < 48;
    const next = way && !isInRange ? (way.points[1] ?? goal) : player;
    const scale = 40 / (distance(next, player) || 1);
    pointer("pointermove", { x: (next.x - player.x) * scale, y: (next.y - player.y) * scale });
  }

  function look() {
    const { level, run, party, monsters } = scene;
    const { system, dungeon } = level;
    for (const { id, doorProperties: door, texture, frame, body } of level.doors.map((it) => ({
      ...it,
      id: it.doorProperties.id,
    }))) {
      const record = dungeon.doors.find((record) => record.id === id);
      if (frame.name === "held") seen.add("bars");
      if (system.state(id) === "destroyed") seen.add("a broken door");
      if (system.doorAt(party.player) !== id) continue;
      if (record.secret) seen.add("a secret door");
      if (record.locked) seen.add(door.consumes ? "a silver lock" : "a gold lock");
      if (door.roomId === dungeon.goal) seen.add(`a ${texture.key} door of ${body.width} px`);
    }
    if (run.power > 2 || run.maxHearts > window.heartsAtFirst) seen.add("a purchase");
    if (monsters.awake().some(({ name }) => name === "ogre")) seen.add("the ogre");
  }

  /** Plays until `isDone(scene)`, or the game ends. Throws if that takes more than ten minutes of the game's time. */
  window.play = (isDone = () => false) => {
    let goal;
    pointer("pointerdown", { x: 0, y: 0 });
    for (let turn = 0; !scene.isOver && !isDone(scene); turn++) {
      if (turn > 18_000) throw new Error(`Stuck on the way to "${goal?.name}": ${JSON.stringify(scene.run)}`);
      if (turn % 15 === 0 || goal?.active === false) goal = chooseGoal();
      steer(goal);
      window.step(2);
      look();
    }
    pointer("pointerup", { x: 0, y: 0 });
    return [...seen];
  };
}
