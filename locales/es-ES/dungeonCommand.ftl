description = Mazmorra Maldiiita: junta el oro y escapa, en tiempo real

subcommand =
    .start = Reúne un grupo en este canal
    .join = Únete a la incursión de este canal
    .move = Da un solo paso
    .look = Mira tu ficha de cerca, con tus propios controles
    .pickup = Recoge el oro que pisas
    .hello = Cuánto oro te falta
    .id = Tu número de lugar y tu ficha
    .map = El mapa, con todo el grupo
    .show = Trae el tablero al final del chat
    .quit = Deja la incursión; si ya te moviste, puede ser una derrota
    .connect = Obtén un código para que tu propio programa entre en la incursión
    .help = Cómo se juega

option =
    .mode = Cómo se gana (por defecto: carrera)
    .size = Tamaño de una mazmorra nueva (por defecto: mediana, que crece con el grupo)
    .bots = Cuántos bots juegan (por defecto: 2)
    .level = Nivel de los bots (por defecto: normal)
    .fog = Mostrar solo lo que el grupo ya vio (por defecto: sí)
    .map = Un mapa prediseñado, en vez de una mazmorra nueva
    .file = Un archivo con tu propio mapa (no puntúa)
    .classic = Paso a paso, con Recoger y sin monstruo (por defecto: no)
    .direction = Hacia dónde

choice =
    .race = carrera: gana quien escape antes
    .team = equipo: junta el oro en grupo y escapa a tiempo
    .small = pequeña: hasta { $seats } participantes
    .medium = mediana: hasta { $seats } participantes
    .large = grande: hasta { $seats } participantes
    .easy = fácil
    .normal = normal
    .hard = difícil
    .N = norte
    .S = sur
    .E = este
    .W = oeste

noRaid = No hay ninguna incursión para ti en este canal. `/dungeon start` abre una.
inParty = Estás en el grupo. La incursión comienza con **Empezar**.
badDirection = Muévete al norte, sur, este u oeste.

badChoice =
    .notListed = Elige el modo, el tamaño y el nivel en las listas que ofrece Discord.
    .bots = Una incursión admite de 0 a { $maxBots } bots.
    .noSuchMap = Ese mapa no existe. Prueba con { $maps }.
    .mapAndSize = Un mapa prediseñado ya tiene su tamaño: elige `size` o `map`, no ambos.
    .fileAndMap = Un mapa adjunto sustituye a `map` y `size`: no los uses.

connect =
    .switchedOff = Aquí no pueden entrar programas: quien administra este bot no configuró `DUNGEON_PORT`. Puedes alojar tu propia mazmorra para ellos con `goldhall dungeon serve`.
    .address = Conecta tu programa a `{ $address }` y envía esto como primera línea:
    .terminal = O juega en una terminal. Si añades `--bot`, el bot integrado juega por ti:
    .terms = El código sirve una vez y dura { $wait } (vence: { $at }). No lo compartas: quien lo use aparecerá como tu bot. No gana puntos.
    .onlyWatching = Si solo quieres mirar, espera a que tu programa esté en el grupo y pulsa **Salir** si tienes lugar. No pierdes nada, y quien organiza aún puede pulsar **Empezar**.

help =
    .title = Cómo jugar a { $game }
    .rulesHeading = La incursión
    .running = Junta oro y llega a una salida. Con una flecha **corres** hasta que haya algo que decidir, y recoges las monedas al pasar. No hay turnos: todo el mundo se mueve a la vez, y lo que pulses mientras corres se guarda para después.
    .monster = Un **monstruo** despierta y persigue a quien más oro lleva. Si llevas oro y te quedas a su alcance, te atrapa: sueltas la mitad y quedas a salvo un momento. Tú corres más rápido: no te pares y evita los callejones sin salida.
    .modes = **Carrera**: gana quien escape antes, y el resto se ordena por oro. **Equipo**: junta oro con tu grupo y escapa antes de que la mazmorra se derrumbe.
    .sight = Ves dos casillas a tu alrededor, y el tablero muestra todo lo que alguien haya visto. Las personas son fichas redondas; los bots, cuadradas.
    .commandsHeading = Comandos
    .commands =
        `/dungeon start` reúne un grupo. Elige `mode`, `size` o `map`, los `bots` y su `level`, y `fog`. `classic` va paso a paso, con **Recoger** y sin monstruo.
        `/dungeon look`, o **Ver**, te muestra de cerca con tus propios controles: ideal con mucha gente.
        `/dungeon join` y `quit` sirven para entrar y salir. `move` da un paso y `pickup` recoge una moneda.
        `/dungeon hello` dice cuánto oro te falta, `id` te da tu lugar y `map` muestra a todo el grupo.
        `/dungeon show` trae el tablero al final del chat.
        `/dungeon start file:` usa el mapa que adjuntes y `/dungeon connect` deja entrar a un programa tuyo.
    .fairPlayHeading = Juego limpio
    .fairPlay = Correr tarda lo mismo que dar esos pasos uno a uno. Si ya te moviste, irte o pasar { $seconds } segundos sin hacer nada te hace soltar el oro y es una derrota. A quien bloquea el paso se le aparta. Puedes unirte tarde, sin puntuar.
    .start = Abrir una incursión
