title = Noche de juegos
pitch = Varios juegos en grupo y un podio.
formula = Cada ronda da 1 punto, y 1 más por cada rival que dejes atrás.

command =
    .night = Noche de juegos: varias partidas seguidas para todo el canal
    .start = Abre una noche de juegos en este canal
    .rounds = Cuántas partidas jugar (por defecto: { $rounds })
    .show = Trae aquí el tablero de la noche o el de su ronda
    .leave = Retírate de la noche. Conservas tus puntos
    .skip = Salta esta ronda (quien organiza o modera)
    .end = Termina la noche antes de tiempo (quien organiza o modera)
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
    .heading = Juegan: { $count } de { $most }
    .hostStarts = Pulsa **Unirme** para jugar. { $host } pulsa **Empezar** cuando no falte nadie.
    .anyoneStarts = Pulsa **Unirme** para jugar y **Empezar** cuando no falte nadie.

busy = { $count ->
        [one] ⚠️ Aquí ya se juega a { $games }, así que queda fuera de la noche hasta que esa partida acabe.
       *[other] ⚠️ Ya se juegan aquí y quedan fuera hasta que acaben: { $games }.
    }
andMore = { $names } y { $more } más

line =
    .first = **{ $name }** · { $points }
    .later = **{ $name }** · { $points } (+{ $gain })
    .small = { $place }. { $name } **{ $points }**

playing = Van a jugar: { $names }
away = 💤 Descansan hasta pulsar **Unirme**: { $names }
skipped = Se saltó la ronda { $round }.
next = Ronda { $round } de { $rounds }: { $game }
startsIn = Pausa de { $wait }: seguimos { $at }.
waitsForGame = La ronda { $round } de { $rounds } empieza cuando acabe una de esas partidas. La moderación puede terminar una en `/settings`.
waitsForSwitch = La ronda { $round } de { $rounds } no tiene juego. La moderación puede activar uno en `/settings`.
roundOn = Ronda { $round } de { $rounds } en marcha, abajo: **{ $game }**. **Jugar** trae su tablero.
roundDone = Terminó la ronda { $round } de { $rounds }: **{ $game }**. Ya vienen los puntos.
joinsAt = Desde la ronda { $round }: { $names }
joinFor = Pulsa Unirme para jugar desde la ronda { $round }.

late =
    .invited = Esta ronda empezó sin ti. Pulsa **Unirme** para jugar desde la ronda { $round }.
    .seated = Juegas desde la ronda { $round }. Ya tienes tu lugar.
    .full = La noche está llena. Habrá lugar cuando alguien salga.
    .lastRound = Es la última ronda. **Otra vez**, bajo el podio, abre la siguiente noche.

champion = ¡{ $names } { $count ->
        [one] gana
       *[other] ganan
    } la noche!
runnerUp = **{ $names }** · { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
calledOff = La noche terminó sin que se jugara ninguna ronda.

unranked =
    .stopped = La moderación la detuvo, así que no puntúa.
    .alone = Una noche puntúa si la juegan al menos dos personas.
    .tooShort = La mitad de las rondas o más quedó sin jugar, así que no puntúa.

drawn =
    .number = { $number }
    .chart = Puesto tras cada ronda

alt =
    .podium = Un podio con confeti, sobre un gráfico de los puestos tras cada ronda.
    .line = Puesto { $place }, con { $points }. Tras cada ronda: { $places }.

own =
    .round = { $game }: puesto { $place }, +{ $points }
    .satOut = { $game }: sin jugar
    .none = Aún no tienes puntos esta noche.

leaving =
    .ask = ¿Retirarte de la noche? Conservas tus puntos y puedes volver.
    .askLast = Solo quedas tú: si sales, la noche termina. ¿Salir?
    .done = Saliste de la noche. Conservas tus puntos y puedes volver con **Unirme**.
    .doneInRound = Sales tras esta ronda, que aún puedes terminar. Puedes volver con **Unirme**.
    .doneInLobby = Ya no estás en la lista de la noche.
    .doneLast = Saliste y la noche terminó.

hosting =
    .menu = Puedes saltar una ronda o terminar la noche. Antes te pediré confirmación.
    .cancel = Cancelar
    .skip = Saltar
    .end = Terminar
    .askSkip = ¿Saltar la ronda { $round } para todo el mundo? No dará puntos.
    .askEnd = ¿Terminar la noche para todo el mundo? El podio contará las rondas ya jugadas.
    .nothingToSkip = No hay ninguna ronda en marcha ni por empezar.
    .ended = La noche terminó.
    .notYours = Solo { $host }, que organiza, o la moderación pueden saltar rondas o terminar la noche.

noNight = No hay noche de juegos en este canal. `/night start` abre una.
badRounds = Una noche tiene de 1 a { $most } rondas.

refusal =
    .noGames = Aquí están desactivados todos los juegos de la noche. La moderación puede cambiarlo en `/settings`.
    .roundOver = Esa ronda ya terminó, así que no se saltó nada.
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
    .host = Quien organiza

help =
    .course = Hasta { $seats } personas pulsan **Unirme** una vez. Luego vienen { $rounds } rondas (de 1 a { $most } con `rounds`), cada una de un juego en el que todo el mundo participa a la vez. Una cuenta regresiva explica las reglas y te da tu lugar.
    .ranking = Gana quien sume más puntos. La noche cuenta en `/leaderboard` si jugaron dos o más y se terminó más de la mitad de las rondas.
    .seats = Con **Unirme** entras en la siguiente ronda. Con `/night leave` te retiras y conservas tus puntos. Si no juegas una ronda hasta el final, descansas hasta que pulses **Unirme**. `/night show` trae el tablero al final del chat.
    .host = Quien abrió la noche, o la moderación, puede usar **Dirigir**, `/night skip` y `/night end`.
    .open = Abrir una noche
