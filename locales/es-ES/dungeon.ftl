title = Mazmorra Maldiiita
pitch = Junta oro, esquiva al monstruo y huye.
banner = MAZMORRA MALDIIITA
duration = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
minutesAndSeconds = { $minutes } min { $seconds } s

heat =
    .title = Carrera en la mazmorra
    .rules =
        Encuentra tu ficha y corre tras el oro con las flechas.
        Gana quien escape antes con oro suficiente. El resto, según su oro.

creature =
    .fox = Zorro
    .toad = Sapo
    .kraken = Kraken
    .skull = Calavera
    .owl = Búho
    .crab = Cangrejo
    .rabbit = Conejo
    .unicorn = Unicornio
    .bee = Abeja
    .whale = Ballena
    .mushroom = Hongo
    .zebra = Cebra
    .imp = Diablillo
    .dragon = Dragón
    .lion = León
    .alien = Alien
    .jack = Calabaza
    .hedgehog = Erizo
    .vampire = Vampiro
    .quail = Codorniz
    .penguin = Pingüino
    .butterfly = Mariposa
    .pig = Cerdito
    .cactus = Cactus
    .rainbow = Arcoíris

bot = Bot { $creature }
ownedProgram = Bot de { $owner }
namedProgram = { $name } (bot de { $owner })
program = Programa

button =
    .pickUp = Recoger
    .look = Ver
    .addBot = Añadir bot
    .removeBot = Quitar bot

setting =
    .race = Carrera
    .team = En equipo
    .fog = niebla
    .noFog = sin niebla
    .classic = clásica
    .easy = bots fáciles
    .normal = bots normales
    .hard = bots difíciles
    .customMap = mapa propio, no puntúa

lobby =
    .race = { $gold ->
        [0] Llega
       *[other] Junta **{ $gold } de oro** y llega
    } a una salida antes que nadie. Todo el mundo se mueve a la vez.
    .team = Junta oro con tu equipo y sal antes del derrumbe. Todo el mundo se mueve a la vez.
    .running = Cada flecha te hace **correr** hasta que toque decidir, y recoges las monedas al pasar.
    .stepping = Cada flecha es un paso. Sobre una moneda, pulsa **Recoger**.
    .monster = Un monstruo persigue a quien más oro lleva y roba a quien alcanza. Tú corres más rápido.
    .seats = { $taken } de { $capacity ->
        [one] { $capacity } lugar
       *[other] { $capacity } lugares
    }

goal =
    .race = { $target ->
        [0] Gana quien escape antes.
       *[other] Gana quien escape antes con **{ $target } de oro**.
    }
    .ready = { $count ->
        [1] { $who } tiene
       *[other] { $count } ya tienen
    } el oro: **¡a la salida!**
    .team = Oro para abrir las salidas: **{ $gold } de { $target }**.
    .exitsOpen = **Salidas abiertas. ¡Todo el mundo fuera!**

deadline =
    .race = Termina en { $time }.
    .team = Derrumbe en **{ $time }**.
    .paused = Tiempo restante: { $time }.

monster =
    .asleep = El monstruo despierta en { $wait }.
    .waiting = El monstruo acecha, a la espera de oro.
    .resting = El monstruo descansa { $wait }.
    .close = **El monstruo está cerca: ¡corre!**
    .hunts = El monstruo persigue a { $who }
    .huntsYou = **¡El monstruo te persigue!**
    .safe = ¡Atrapó a { $who }! Tregua: { $wait }.
    .youAreSafe = ¡Te atrapó! Estás a salvo por { $wait }.

findYourself = Pulsa **Ver** para encontrarte.
others = y { $count } más. **Ver** muestra tu ficha y tu oro.

purse =
    .plain = { $who } { $gold } de oro
    .outOf = { $who } { $gold }/{ $target } de oro

note =
    .out = escapó
    .kept = luego { $arrows }
    .hunted = en la mira
    .safe = a salvo
    .needsExit = **busca salida**
    .onCoin = **moneda: Recoger**
    .hitWall = chocó con un muro
    .hitRaider = chocó con alguien
    .foundNothing = nada que recoger
    .outIn = escapó en { $time }
    .unranked = no puntúa
    .quit = cuenta como abandono

news =
    .began = La reja se cierra de golpe. ¡A correr!
    .coinAppeared = Algo brilla en la oscuridad: hay más oro.
    .exitsOpened = **Ya hay oro suficiente. ¡Corre a una salida!**
    .monsterWoke = El monstruo despierta y persigue a quien más oro lleva.
    .ended = La incursión terminó.

deed =
    .joined = { $who } se unió.
    .moved = { $who } dio un paso.
    .ran = { $who } corrió.
    .caught = El monstruo atrapó a { $who }, que soltó { $gold } de oro.
    .pickedUp = { $who } recogió una moneda y lleva { $gold }.
    .escaped = { $who } escapó.
    .left = { $who } { $gold ->
        [0] se fue
        [one] se fue y soltó { $gold } moneda
       *[other] se fue y soltó { $gold } monedas
    }.
    .idled = { $who } { $gold ->
        [0] se durmió y quedó fuera
        [one] se durmió, quedó fuera y soltó { $gold } moneda
       *[other] se durmió, quedó fuera y soltó { $gold } monedas
    }.
    .hitWall = { $who } chocó con un muro.
    .hitRaider = { $who } chocó con alguien.
    .foundNothing = { $who } no encontró nada que recoger.
    .movedAside = Apartaron a { $who } por bloquear el paso.

verdict =
    .stopped = La incursión se interrumpió y no cuenta.
    .expired = Las antorchas se apagaron: nadie volvió.
    .abandoned = Todo el mundo se fue y la mazmorra se queda con su oro.
    .won = ¡{ $who } escapa en { $time } y gana!
    .timeUp = Se acabó el tiempo y nadie gana.
    .timeUpLed = Se acabó el tiempo. { $others ->
        [0] ¡{ $who } gana, con { $gold } de oro!
       *[other] ¡{ $who } y { $others } más comparten la victoria, con { $gold } de oro!
    }
    .allOut = ¡El grupo escapó con { $gold } de oro en { $time }!
    .someOut = La mazmorra se derrumbó. { $out ->
        [one] Escapó { $out }
       *[other] Escaparon { $out }
    } de { $party }.
    .nobodyOut = La mazmorra se derrumbó. Había oro suficiente, pero nadie escapó.
    .fellShort = La mazmorra se derrumbó. Oro reunido: **{ $gold } de { $target }**.

unrankedWin =
    .customMap = La victoria no puntúa: el mapa es personalizado.
    .helped = La victoria no puntúa: quien ganó tenía un programa suyo en la incursión.
    .onlyPrograms = La victoria no puntúa: los programas no cuentan como rivales.

unrankedEscape =
    .late = La huida no puntúa para quien se unió tarde.
    .cameBack = La huida no puntúa para quien salió y volvió.
    .noRival = La huida no puntúa si nadie más del equipo jugó hasta el final.
    .customMap = La huida no puntúa en un mapa personalizado.
    .helped = La huida no puntúa para quien tenía un programa suyo en la incursión.

order =
    .rule = Si hay empate en oro, deciden los pasos hasta una salida: { $mark }
    .neverMoved = Sin moverse: { $names }
    .own = Quedaste { $place }.
    .unplaced = No tienes puesto, porque no jugaste de principio a fin.

leftEarly = Abandonos: { $more ->
        [0] { $names }
       *[other] { $names } y { $more } más
    }

key =
    .gold = oro
    .exit = salida
    .unseen = sin explorar
    .monster = monstruo
    .sleeper = monstruo dormido
    .wayOut = camino de salida
    .offTheEdge = fuera de vista: { $emoji }

alt =
    .lobby = { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    } ante la reja de la mazmorra.
    .map = Mapa de la mazmorra con { $coins ->
        [one] { $coins } moneda
       *[other] { $coins } monedas
    } y { $exits ->
        [one] { $exits } salida
       *[other] { $exits } salidas
    }.
    .raider = { $creature }: col. { $column }, fila { $row }.
    .monster = El monstruo está despierto en la fila { $row }, columna { $column }.
    .sleeper = El monstruo duerme en la fila { $row }, columna { $column }.
    .crowned = Con corona: { $creatures }.
    .closeUp = Tu ficha de cerca, { $creature }: columna { $column }, fila { $row }. Puedes ir hacia: { $ways }.
    .raiderFrom = { $creature }: { $where }.
    .monsterFrom = El monstruo está a { $where }.

compass =
    .N = norte
    .S = sur
    .E = este
    .W = oeste

controller =
    .still = Esta vista solo cambia cuando pulsas.
    .rival = Mejor rival: { $purse }
    .you = Eres { $who }
    .youPlaced = Eres { $who }, { $place }
    .out = { $who }, ¡lograste escapar!
    .paused = En pausa. Pulsa un botón para seguir.
    .pausedUntilStep = En pausa. Da un paso para seguir.

holding =
    .race = Llevas **{ $gold } de oro** y necesitas **{ $needed } más**.
    .team = Llevas **{ $gold } de oro** y el grupo necesita **{ $needed } más**.
    .enough = Llevas **{ $gold } de oro**. **¡Ve a una salida!**

advice =
    .onCoin = ¡Una moneda! Pulsa **Recoger**.
    .runOffCoin = ¡Una moneda! Cualquier flecha la recoge.
    .kept = Sigues corriendo. Luego: { $arrows }
    .onExit = Es una salida. Vuelve con oro suficiente.
    .hitWall = Chocaste con un muro.
    .hitRaider = Chocaste con alguien.
    .foundNothing = No hay nada que recoger.
    .movedAside = Te apartaron por bloquear el paso.
    .nearestCoin = Moneda cercana: { $where }.
    .nearestExit = Salida cercana: { $where }.
    .noCoin = Sin ruta conocida a una moneda. ¡Explora!
    .noExit = Sin ruta conocida a una salida. ¡Explora!

leg =
    .N = { $steps } al norte
    .S = { $steps } al sur
    .E = { $steps } al este
    .W = { $steps } al oeste

whoYouAre = Eres { $who }, en el lugar **{ $seat }**.

leaving =
    .askLoss = ¿Dejar la incursión? Cuenta como derrota.
    .askFree = ¿Dejar la incursión? No cuenta como derrota.
    .dropsGold = Soltarás { $gold } de oro.
    .endsRaid = No juega nadie más, así que la incursión termina.

outside =
    .neverIn = No estás en esta incursión. Pulsa **Unirme** para jugar desde aquí.
    .dozedLoss = Pasaste { $seconds } segundos sin hacer nada y te sacaron. Es una derrota.
    .dozedFree = Pasaste { $seconds } segundos sin hacer nada y te sacaron. No cuenta como derrota.
    .rejoinIn = La incursión sigue. En { $wait } podrás volver con **Unirme**, sin oro y sin puntuar.
    .rejoin = La incursión sigue. Puedes volver con **Unirme**, sin oro y sin puntuar.

farewell =
    .lobby = Dejaste el grupo.
    .loss = Dejaste la incursión. Es una derrota.
    .free = Dejaste la incursión. No cuenta como derrota.

refusal =
    .over = Esta incursión terminó. Pulsa **Revancha** o usa `/dungeon start`.
    .notStarted = La incursión no ha empezado. Falta pulsar **Empezar**.
    .started = La incursión ya empezó.
    .notSeated = No estás en esta incursión. Primero pulsa **Unirme**.
    .seated = Ya estás en esta incursión.
    .alreadyOut = Ya estás a salvo. La incursión termina cuando escape el resto.
    .noBots = No hay ningún bot que quitar.
    .full = Mazmorra llena: solo { $capacity ->
        [one] cabe { $capacity }
       *[other] caben { $capacity }
    }. Únete si alguien sale, o en la próxima incursión.
    .tooManyPrograms = Cada persona puede traer hasta { $limit } programas a una incursión.

ranking =
    .rule = Mayor nivel; luego, más carreras ganadas
    .howToJoin = Reta a un bot o a tu gente con `/dungeon start`.
    .races = nivel { FIXED($rating) } · ganó { $wins } de { $races ->
        [one] { $races } carrera
       *[other] { $races } carreras
    }
    .teamEscapes = { $count ->
        [one] { $count } huida
       *[other] { $count } huidas
    } en equipo
    .best = huida en { $time }
    .classicBest = huida en { $time } (clásica)
