title = Toboganes y Escaleras
pitch = Gira, sube y baja. Hasta 100 personas.

command =
    .chutes = Toboganes y Escaleras: gira, sube y deslízate, con hasta seis personas o una fiesta de 100
    .start = Abre una mesa en este canal
    .board = Qué tablero (por defecto: rápido)
    .cpus = Cuántas CPU juegan (por defecto: 0)
    .moves = Quién mueve las fichas (por defecto: auto)
    .party = Hasta 100 giran a la vez y eligen Corto o Largo (por defecto: no)
    .spin = Juega tu turno o empieza una partida rápida contra una CPU
    .show = Trae el tablero al final del chat
    .leave = Deja tu lugar; en plena partida, es una derrota
    .help = Cómo se juega

choice =
    .quick = rápido: { $squares } casillas
    .classic = clásico: { $squares } casillas
    .auto = auto: un toque por turno
    .manual = manual: tú mueves tu ficha

noGame = No hay partida de Toboganes y Escaleras para ti en este canal. `/chutes start` abre una mesa.
noManualParty = En una fiesta todas las fichas se mueven a la vez, así que no admite `moves: manual`.
badOptions = El tablero es rápido o clásico; el movimiento, auto o manual; y las CPU, de 0 a { $most }.

lobby =
    .goal = Sube escaleras, esquiva toboganes y cae justo en la **{ $square }** antes que nadie.
    .alone = A solas, es una práctica.
    .party = En la **Fiesta** caben { $seats }, que eligen su giro y juegan a la vez.

turn =
    .spin = { $who }, ¡te toca!
    .spinToWin = { $who }, ¡te toca! Ganas con un **{ $needed }**.
    .lift = { $who } sacó un **{ $spin }**. Pulsa tu casilla para levantar tu ficha.
    .place = { $who }, cuenta **{ $spin ->
        [one] { $spin } casilla
       *[other] { $spin } casillas
    }** y pulsa donde cae tu ficha.
    .cpu = { $who } está girando…
    .standIn = Una CPU gira por { $who }…
    .playsItself = El turno se juega solo { $when }.
    .comeBack = ¿De vuelta? Pulsa **Girar** cuando quieras para recuperar tu lugar.
    .deserted = No queda nadie. Pulsa **Girar** para recuperar tu lugar.
    .stillOpen = Puedes pulsar **Unirme** hasta que acabe la ronda { $round }.

spins = { $spins ->
        [one] { $spins } giro
       *[other] { $spins } giros
    }

end =
    .won = 🏆 ¡{ $who } gana en { spins }!
    .comeback = 📈 ¡Remontó desde un **{ $chance }**!
    .neverSlipped = 📈 Su probabilidad nunca bajó de la inicial.
    .practice = 🏁 { $who } llegó en { spins }. El promedio de este tablero es { FIXED($mean, digits: 1) }.
    .standInWon = La CPU que jugaba por { $who } llegó primero, en { spins }.
    .furthestWon = 🏆 La victoria es para { $who }: nadie de quienes siguieron jugando llegó más lejos.
    .nobodyStayed = Carrera anulada: nadie se quedó hasta el final.
    .abandoned = Todo el mundo dejó la partida.
    .expired = Nadie volvió y la partida caducó.
    .neverBegan = Esta mesa se cerró antes de empezar.
    .stopped = Esta partida se interrumpió y nadie gana.

heading =
    .alone = { $taken } de { $seats } lugares
    .lobby = { $taken } de { $seats } lugares · prob. de ganar
    .practice = Práctica
    .chances = Prob. de ganar
    .standings = Posiciones
    .log = Últimas jugadas

seat =
    .square = { $square ->
        [0] en la salida
       *[other] en la { $square }
    }
    .toGo = faltan { FIXED($spins, digits: 1) } giros en promedio
    .onTurn = le toca
    .away = ausente
    .left = se fue
    .leftOn = { $who } se fue { $square ->
        [0] en la salida
       *[other] en la { $square }
    }

chance =
    .open = { PERCENT($chance, digits: 1) }
    .over = >{ PERCENT($chance, digits: 1) }
    .whole = { PERCENT($chance) }

spun = { $how ->
        [timeout] { $who } no giró a tiempo y sacó **{ $spin }**
       *[press] { $who } sacó **{ $spin }**
    }
steps = { $from ->
        [0] salida
       *[other] { $from }
    } → { $landed }

move =
    .plain = { spun }: { steps }
    .ladder = { spun }: { steps }, 🪜 ¡sube a la **{ $to }**!
    .chute = { spun }: { steps }, 🛝 baja a la **{ $to }**
    .tooFar = { spun }: ¡se pasa! Necesita un { $needed }, sigue en la { $from }

news =
    .joined = { $who } se unió a la carrera
    .left = { $who } dejó la partida
    .away = { $who } está ausente: una CPU ocupa su lugar
    .back = { $who } volvió

setting =
    .quick = Tablero rápido
    .classic = Tablero clásico
    .manual = Tú mueves tu ficha
    .round = Ronda { $round }

button =
    .spin = Girar
    .short = Corto 1–3
    .long = Largo 4–6
    .myPiece = Mi ficha
    .party = Fiesta
    .takeTurns = Turnos
    .startSquare = Salida
    .addCpu = Añadir CPU
    .removeCpu = Quitar CPU
    .chooseToken = Elige tu ficha
    .tryParty = Probar la Fiesta

token =
    .fox = Zorro
    .turtle = Tortuga
    .pig = Cerdito
    .octopus = Pulpo
    .bee = Abeja
    .unicorn = Unicornio
    .rocket = Cohete
    .mushroom = Hongo
    .cactus = Cactus
    .whale = Ballena
    .penguin = Pingüino
    .lion = León
    .doughnut = Dónut
    .ball = Pelota
    .banana = Banana
    .koala = Koala
    .star = Estrella
    .ladybird = Catarina
    .avocado = Aguacate
    .zebra = Cebra
    .jewel = Joya
    .rainbow = Arcoíris
    .pizza = Pizza
    .hat = Sombrero
    .butterfly = Mariposa

tokenLetter =
    .fox = Z
    .turtle = T
    .pig = C
    .octopus = O
    .bee = A
    .unicorn = U
    .rocket = F
    .mushroom = H
    .cactus = X
    .whale = B
    .penguin = W
    .lion = L
    .doughnut = D
    .ball = Y
    .banana = N
    .koala = K
    .star = E
    .ladybird = Q
    .avocado = G
    .zebra = R
    .jewel = J
    .rainbow = I
    .pizza = P
    .hat = S
    .butterfly = M

party =
    .title = Fiesta de toboganes
    .rules =
        Antes de cada giro, pulsa **Corto** (1 a 3) o **Largo** (4 a 6).
        Apunta a las escaleras, esquiva toboganes y cae justo en la última casilla.
    .goal = Todo el mundo gira a la vez: **Corto** (1 a 3) o **Largo** (4 a 6). Apunta a las escaleras, esquiva toboganes y cae justo en la **{ $square }**.
    .alone = Si empiezas a solas, { $cpus ->
        [one] se une { $cpus } CPU
       *[other] se unen { $cpus } CPU
    }.
    .legend = En la imagen, tu tarjeta muestra tu casilla, las tres de Corto y las tres de Largo: ▲ escalera, ▼ tobogán.
    .marks = ✅ ya eligió; ⏳ aún no.
    .choose = **Giro { $round }:** ¿Corto o Largo?
    .closing = { $rounds ->
        [1] **¡Último giro!**
       *[other] **Quedan { $rounds } giros:**
    } ¿Corto o Largo?
    .findCard = Busca tu ficha arriba o pulsa **Mi ficha**.
    .chosen = ✅ { $tokens }
    .waiting = ⏳ { $tokens }
    .counted = ✅ Ya eligieron: { $chosen } de { $count }.
    .deadline = Todos giran { $when }.
    .comeBack = ¿De vuelta? Pulsa **Corto** o **Largo** para recuperar tu lugar.
    .deserted = No queda nadie. Pulsa **Corto** o **Largo** para recuperar tu lugar.
    .won = 🏆 ¡{ $who } { $count ->
        [one] gana
       *[other] comparten la victoria
    } en { spins }!
    .wonUnfinished = 🏆 { $who } { $count ->
        [one] gana
       *[other] comparten la victoria
    }: de quienes siguieron, nadie quedó más cerca.
    .sharpest = 🎯 Mejor puntería: { $who }, con la elección ideal en el { PERCENT($share) } de los giros.

partyHeading =
    .leaders = En cabeza, de { $count } en total
    .chances = Prob. exacta de llegar primero con juego óptimo
    .toGo = Promedio exacto de giros restantes con juego óptimo

partySeat =
    .spins = { FIXED($spins, digits: 1) }
    .finished = 🏁 { spins }
    .toGo = faltan ≈{ FIXED($spins, digits: 1) } giros
    .idle = nunca eligió
    .rule = “Faltan”: giros restantes en promedio, con juego óptimo.

partyNews =
    .finished = 🏁 En la meta: { $tokens }
    .climbed = 🪜 Suben: { $tokens }
    .slid = 🛝 Bajan: { $tokens }
    .spunFor = ⏱️ Giro automático: { $tokens }

piece =
    .title = Tu ficha: { $token }, { seat.square }
    .short = **Corto:** { $squares }
    .long = **Largo:** { $squares }
    .chance = Tu prob. de llegar primero, si nadie se equivoca: { $chance }
    .chosen = ✅ Elegiste **{ $choice ->
        [short] Corto
       *[long] Largo
    }** para el giro { $round }.
    .now = Vas { $place }.
    .unplaced = Se acabó la fiesta.
    .finished = 🏁 Llegaste a la meta: { $place }
    .placed = Se acabó la fiesta. Tu puesto: { $place }
    .sharedWith = Comparten ese puesto contigo: { $count }.

prospect =
    .plain = { $to }
    .ladder = 🪜 sube a { $to }
    .chute = 🛝 baja a { $to }
    .finish = 🏁 meta
    .tooFar = te pasas

drawn =
    .start = SALIDA
    .raceTo = Meta
    .goal = Meta: { $square }
    .spun = sacó { $spin }
    .up = ¡Sube a { $square }!
    .down = ¡Baja a { $square }!
    .tooFar = ¡Se pasa!
    .finished = ¡Llegó!
    .chances = { heading.chances }

alt =
    .board = Un tablero de Toboganes y Escaleras de { $squares } casillas.
    .piece = { $token } está { seat.square }.
    .lifted = { $token } está { seat.square }, en el aire.
    .chart = Gráfico de la probabilidad de ganar de cada ficha durante la partida, que ganó { $token }.
    .line = { $token } tuvo entre { PERCENT($lowest) } y { PERCENT($highest) }.
    .podium = Un podio, con el orden de llegada.
    .placing = Puesto { $place }: { $tokens }.
    .spinner = La ruleta marca { $spin }.

textBoard =
    .lifted = { $token } (en el aire)
    .ladders = Escaleras: { $list }
    .chutes = Toboganes: { $list }

leaving =
    .askLoss = ¿Salir de la partida? Cuenta como derrota.
    .askFree = ¿Salir de la partida? Aún no pierdes nada.
    .askPractice = ¿Salir de la partida? Las prácticas no cuentan.
    .done = Saliste de la partida.
    .doneLoss = Saliste de la partida. Cuenta como derrota.
    .doneInLobby = Dejaste la mesa.
    .donePractice = Fin de la práctica.

countOn = Cuenta { $spin ->
        [one] { $spin } casilla
       *[other] { $spin } casillas
    } desde la **{ $from ->
        [0] Salida
       *[other] { $from }
    }** y prueba otra vez.

refusal =
    .notYourTurn = Aún no es tu turno: le toca a { $name }.
    .alreadySpun = Sacaste un **{ $spin }**. Mueve tu ficha con los botones numerados bajo el tablero.
    .notYourSquare = ¡Esa no! Tu ficha está en la **{ $square ->
        [0] Salida
       *[other] { $square }
    }**. Pulsa ahí para levantarla.
    .countedPast = ¡Casi! Con la { $pressed } te pasas. { countOn }
    .countedShort = ¡Casi! Con la { $pressed } no llegas. { countOn }
    .tokenTaken = Alguien ya tiene esa ficha. Elige otra.
    .stale = Ese botón es de un turno anterior. `/chutes show` muestra el tablero actual.
    .spunForYou = Se acabó el tiempo y ese turno se jugó solo.
    .tooSoon = Acabas de girar, así que contó como un solo giro. Gira de nuevo cuando quieras.
    .justWon = ¡Tu último giro terminó la partida! Espera un momento y gira para empezar otra.
    .roundMissed = Se acabó el tiempo y giré por ti. Elige ahora para el giro { $round }.
    .roundOver = Esa elección ya se jugó. Elige ahora para el giro { $round }.
    .partyUnderWay = Esta fiesta acaba en { $wait }, más o menos. Podrás unirte a la siguiente.
    .finished = Ya llegaste y tu puesto está asegurado. La fiesta acaba pronto.
    .chooseFirst = En una fiesta, pulsa **Corto** o **Largo** para girar.
    .spinFirst = Primero pulsa **Girar**.
    .liftFirst = Primero levanta tu ficha: pulsa la casilla donde está.

ranking =
    .rule = Más victorias contra personas; luego, contra CPU
    .howToJoin = Termina una partida con rivales: `/chutes start`, o `/chutes spin` contra una CPU.
    .line = { $winsOverPeople ->
        [one] { $winsOverPeople } victoria
       *[other] { $winsOverPeople } victorias
    } contra personas y { $winsOverCpus } contra CPU, en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }

career =
    .none = Aún sin subir escaleras
    .soFar = Subió { $ladders ->
        [one] { $ladders } escalera
       *[other] { $ladders } escaleras
    } y bajó por { $chutes ->
        [one] { $chutes } tobogán
       *[other] { $chutes } toboganes
    }

helpHeading =
    .commands = Comandos
    .party = Fiesta
    .boards = Tableros
    .manual = Mover tu propia ficha
    .chances = Los porcentajes
    .away = Si te ausentas
    .ranking = La clasificación

help =
    .rules = Gira la ruleta, del 1 al 6, y avanza lo que saques. Si caes al pie de una escalera, subes; si caes en lo alto de un tobogán, bajas. Gana quien llegue primero a la última casilla con el número **exacto**: si te pasas, pierdes el turno. Las casillas se comparten y un seis no da otro giro.
    .commands =
        `/chutes start` abre una mesa de hasta { $seats } lugares, para personas o CPU.
        `/chutes spin` juega tu turno. Si aquí no hay partida, empieza una contra una CPU, abierta a más gente hasta la ronda { $round }.
        `/chutes show` trae el tablero al final del chat.
        `/chutes leave` deja libre tu lugar.
    .board = `{ $id }`: { $squares } casillas, unos { spins } a solas
    .party =
        Con `party: True`, hasta { $seats } giran a la vez. Antes de cada giro tienes { $wait } para pulsar **Corto** (1 a 3) o **Largo** (4 a 6); si no, te toca un giro normal de 1 a 6. **Mi ficha** o `/chutes spin` te muestran la tuya en privado.
        Tras la primera llegada, el resto tiene { $rounds } giros más. Quienes llegan a la vez comparten puesto, y quienes no llegan se ordenan por los giros que les faltan.
        Las probabilidades son exactas con juego óptimo: elegir siempre lo que requiere menos giros en promedio. En el tablero clásico son { FIXED($best, digits: 2) } giros, frente a { FIXED($plain, digits: 2) } con giros normales.
    .manual = Con `moves: manual`, gira, pulsa tu casilla para levantar la ficha y luego pulsa donde cae.
    .chances = Son la probabilidad exacta de ganar de cada cual, según dónde están las fichas y a quién le toca. Al final, un gráfico muestra cómo cambiaron.
    .away = Tras { $timeout }, tu turno se juega solo. Tras { $misses } turnos así seguidos, una CPU ocupa tu lugar hasta que vuelvas a pulsar. Si llega primero, gana quien vaya más adelante entre los demás.
    .ranking = Primero cuentan las victorias contra personas; luego, contra CPU. Si ya giraste, salir o estar ausente al final es una derrota. Superar a quien se va con menos de { spins } no cuenta.
    .open = Abrir una mesa
