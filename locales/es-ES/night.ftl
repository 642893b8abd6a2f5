title = Noche de juegos
pitch = Varios juegos en grupo y un podio.
formula = Cada ronda da 1 punto, y 1 más por cada rival que dejes atrás.

command =
    .night = Noche de juegos: varias partidas seguidas para todo el canal
    .start = Abre una noche de juegos en este canal
    .rounds = Cuántas partidas jugar (por defecto: { $rounds })
    .teams = En cuántos equipos repartir a la gente (por defecto: sin equipos)
    .show = Trae aquí el tablero de la noche o el de su ronda
    .leave = Retírate de la noche. Conservas tus puntos
    .skip = Salta esta ronda (quien organiza o modera)
    .end = Termina la noche antes de tiempo (quien organiza o modera)
    .schedule = Programa una noche con día y hora (Gestionar servidor o Gestionar eventos)
    .day = Por ejemplo: viernes, mañana o 2031-03-14
    .time = En la zona horaria del servidor, por ejemplo 20:00 u 8pm
    .weekly = Repetirla cada semana (por defecto: no)
    .channel = Dónde se juega (por defecto: este canal)
    .public = Mostrarla a todo el servidor (por defecto: solo si todos ven su canal)
    .list = Las próximas noches. La moderación puede cancelarlas aquí
    .help = Cómo funciona una noche de juegos

button =
    .scores = Puntos
    .play = Jugar
    .host = Dirigir
    .again = Otra vez

lobby =
    .pitch = **{ $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }**, todo el mundo a la vez, con estos juegos:
    .teams = En **{ $teams } equipos**, que formo yo.
    .heading = Juegan: { $count } de { $most }
    .startsAt = Pulsa **Unirme** para jugar. Empieza automáticamente { $at } ({ $time }).

team =
    .suns = Soles
    .moons = Lunas
    .bolts = Rayos
    .waves = Olas
findTeam = En Puntos verás tu equipo.

line =
    .first = **{ $name }** · { $points }
    .later = **{ $name }** · { $points } (+{ $gain })
    .small = { $place }. { $name } **{ $points }**
    .team = **{ $team }** · { FIXED($points, digits: 1) }
findPlace = { $count } participantes. En **Puntos** verás tu puesto y los demás.

playing = Van a jugar: { $names }
away = 💤 Descansan hasta pulsar **Unirme**: { $names }
skipped = Se saltó la ronda { $round }.
unscored = La ronda { $round } se interrumpió y no da puntos.
forfeited = Al último puesto, por dirigir la noche mientras jugaba: { $names }
newHost = Ahora organiza { $host }.
inHeats = Se juega por grupos. Pulsa **Jugar** cuando empiece. Los puntos se ajustan al total de participantes.
next = Ronda { $round } de { $rounds }: { $game }
startsIn = Inicio automático: { $at }
waitsForSwitch = La ronda { $round } de { $rounds } no tiene juego. La moderación puede activar uno en `/settings`.
roundOn = Ronda { $round } de { $rounds } en marcha, abajo: **{ $game }**. **Jugar** trae su tablero.
roundDone = Terminó la ronda { $round } de { $rounds }: **{ $game }**. Ya vienen los puntos.
endsAfterRound = La noche termina tras esta ronda.
openPad = 👉 Pulsa **Jugar** para abrir tus controles.
heat =
    .open = Grupo { $heat }: en marcha
    .ledBy = Grupo { $heat }: lidera **{ $name }**, { $has }/{ $needs }
    .tied = Grupo { $heat }: empate, { $has }/{ $needs }
    .won = Grupo { $heat }: 🏁 ganó **{ $name }**
    .over = Grupo { $heat }: terminó
joinsAt = Desde la ronda { $round }: { $names }
joinFor = Pulsa Unirme para jugar desde la ronda { $round }.
full = No quedan lugares. Pulsa Unirme para entrar en la cola.

late =
    .invited = No estás en esta ronda. Pulsa **Unirme** para jugar desde la ronda { $round }.
    .seated = Juegas desde la ronda { $round }. Ya tienes tu lugar.
    .lastRound = Es la última ronda. **Otra vez**, bajo el podio, abre la siguiente noche.

champion = ¡{ $names } { $count ->
        [one] gana
       *[other] ganan
    } la noche!
teamChampion = { $count ->
        [one] ¡{ $teams } ganan la noche!
       *[other] ¡{ $teams } comparten la victoria!
    }
teamPoints = Cada ronda da al equipo la media de quienes la jugaron.
bestPlayers = Mejores jugadores:
onPodium = **{ $names }** · { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
calledOff = La noche terminó sin nadie en la clasificación.
tooFewCame = Se canceló porque vinieron menos de dos personas.
cutShort = Terminó antes de tiempo, con { $played } de { $rounds } rondas jugadas.

unranked =
    .stopped = Se detuvo antes de tiempo, así que no puntúa.
    .allForfeited = Todo el mundo pasó al último puesto, así que nadie gana y no puntúa.
    .alone = Una noche puntúa si dos personas terminan la misma ronda.
    .tooShort = La mitad de las rondas o más quedó sin jugar, así que no puntúa.

drawn =
    .number = { $number }
    .tenths = { FIXED($number, digits: 1) }
    .chart = Puesto tras cada ronda

alt =
    .podium = Un podio con confeti, sobre un gráfico de los puestos tras cada ronda.
    .teams = Un podio con confeti, sobre una barra con los puntos de cada equipo ({ $bars }).
    .line = Puesto { $place }, con { $points }. Tras cada ronda: { $places }.

own =
    .round = { $game }: puesto { $place }, superaste a { $beaten }, +{ $points }
    .satOut = { $game }: sin jugar
    .none = Aún no tienes puntos esta noche.
    .notIn = No estás en la siguiente ronda. Pulsa **Unirme** para jugarla.
    .heatsOn = 🎉 Los puntos llegan cuando terminen todos los grupos:
    .place = 🎉 Tu puesto esta noche: { $place }, con { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }.
    .team = Tu equipo: **{ $team }**
    .teamPlaced = Tu equipo: **{ $team }**, { $place }
    .heat = { $game }: puesto { $place } de tu grupo, +{ $points }

leaving =
    .ask = ¿Retirarte de la noche? Conservas tus puntos.
    .askLast = Solo quedas tú: si sales, la noche termina. ¿Salir?
    .askQueued = ¿Renunciar a tu puesto en la cola?
    .done = Saliste de la noche. Conservas tus puntos.
    .doneInRound = Sales tras esta ronda. Aún puedes terminarla, salvo que se vayan todos.
    .wayBack = Puedes volver con **Unirme**.
    .roundUnpaid = Si sales de una ronda, no puntúas en ella.
    .sitsOut = Además, quedas fuera del resto de la noche, salvo que pulses **Unirme** en su tablero.
    .doneInLobby = Ya no estás en la lista de la noche.
    .doneLast = Saliste y la noche terminó.

hosting =
    .menu = Puedes sacar a alguien, saltar una ronda o terminar la noche. Antes te pediré confirmación.
    .removeMenu = Sacar a alguien de esta noche
    .cancel = Cancelar
    .skip = Saltar
    .end = Terminar
    .askSkip = ¿Saltar la ronda { $round } para todo el mundo? No dará puntos.
    .askEnd = ¿Terminar la noche para todo el mundo? Las posiciones contarán las rondas ya jugadas.
    .askRemove = ¿Sacar a **{ $name }** de esta noche? Conserva sus puntos y puede terminar esta ronda, pero no volver.
    .askReplace = Aquí está en marcha la noche de otra persona. ¿Terminarla y abrir la tuya?
    .costsPlace = ⚠️ Estás jugando, así que pasarás al último puesto. A quien modera sin jugar no le cuesta nada.
    .removed = Esa persona queda fuera de esta noche.
    .replaced = Esa noche terminó y la tuya ya está abierta.
    .nothingToSkip = No hay ninguna ronda en marcha ni por empezar.
    .ended = La noche terminó.
    .notYours = Solo { $host }, que organiza, o la moderación pueden hacer eso.
    .moderatorsOnly = Para eso hace falta el permiso **Gestionar servidor** o **Gestionar eventos**.

noNight = No hay noche de juegos en este canal. `/night start` abre una.
badRounds = Una noche tiene de 1 a { $most } rondas.
badTeams = Una noche tiene de { $least } a { $most } equipos, o ninguno.

refusal =
    .noGames = Aquí están desactivados todos los juegos de la noche. La moderación puede cambiarlo en `/settings`.
    .roundOver = Esa ronda ya terminó, así que no se saltó nada.
    .hasFinisher = Alguien ya terminó esta ronda, así que se juega hasta el final. Falta poco.
    .removed = Te sacaron de esta noche. Puedes unirte a la siguiente.
    .notHere = Esa persona no está en esta noche.
    .startsByItself = Esta noche empieza automáticamente, a la hora que indica su tablero.
    .over = Esa noche terminó. **Otra vez** abre una nueva.
    .tooLate = Ya empezó la última ronda. **Otra vez**, bajo el podio, abre la siguiente noche.

ranking =
    .rule = Más noches ganadas; luego, más podios
    .howToJoin = Juega una noche con alguien más: `/night start`.
    .line = { $wins ->
        [one] { $wins } noche ganada
       *[other] { $wins } noches ganadas
    } de { $nights } · { $podiums ->
        [one] { $podiums } podio
       *[other] { $podiums } podios
    }

helpHeading =
    .points = Puntos
    .seats = Entrar y salir
    .teams = Equipos y noches programadas
    .host = Quien organiza

help =
    .course = Hasta { $seats } personas pulsan **Unirme** una vez. Luego vienen { $rounds } rondas (de 1 a { $most } con `rounds`), cada una de un juego en el que todo el mundo participa a la vez. Una cuenta regresiva explica las reglas y te da tu lugar.
    .ranking = Gana quien sume más puntos. La noche cuenta en `/leaderboard` si dos personas acabaron la misma ronda y se terminó más de la mitad de las rondas.
    .seats = Con **Unirme** entras en la siguiente ronda, o en la cola. Con `/night leave` te retiras y conservas tus puntos. Si no juegas una ronda hasta el final, descansas hasta que pulses **Unirme**. `/night show` trae el tablero al final del chat.
    .teams = Con `teams`, reparto a la gente en equipos de igual tamaño y nivel. En cada ronda, un equipo suma el promedio de sus integrantes. `/night schedule` programa una noche y `/night list` muestra las próximas.
    .host = Quien abrió la noche, o la moderación, puede usar **Dirigir**, `/night skip` y `/night end`. Quien lo haga mientras juega pasa al último puesto, si pudiera sacar ventaja.
    .open = Abrir una noche
