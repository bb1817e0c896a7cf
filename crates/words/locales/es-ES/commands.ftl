command-challenge = Desafía a alguien en concreto, a cualquiera o a la máquina a una partida de HexRoutes
command-challenge-opponent = Tu rival. Omítelo para desafiar a cualquiera, o elígeme para jugar contra la máquina
command-challenge-pace = Tiempo por turno, un banco como 3m+5s (3m por bando, más 5s por turno) o sin reloj. 1d por defecto
command-challenge-size = Casillas por lado (11 por defecto)
command-challenge-chance = Jugar con cartas de suerte (sí por defecto)
command-challenge-rated = Que cuente para las puntuaciones de este servidor
command-challenge-swap = Quien no empieza puede quedarse con la primera pieza (activo si es puntuada)
command-challenge-thread = Jugar en un hilo propio
command-challenge-level = Nivel de la máquina, de 1 a 5 (2 por defecto)
command-challenge-first = Quién empieza (al azar por defecto)
command-challenge-opening = libre: tablero vacío. sorteada: una posición igualada, con unas piezas ya puestas

command-seek = Espera a alguien que busque la misma partida. Es puntuada y con apertura igualada
command-seek-pace = Tiempo por turno o un banco como 3m+5s. 1d por defecto
command-seek-size = Casillas por lado (11 por defecto)
command-seek-anywhere = Aceptar también rivales de otros servidores, que solo ven tus jugadas y tu nombre visible

command-move = Juega tu turno, por ejemplo: flota c4 bloqueo e7
command-move-move = La casilla de tu barco y la de tu bloqueo, como c4 e7

command-premove = Deja preparado tu próximo turno, o mira y cancela tu prejugada
command-premove-move = Qué jugar cuando te toque, como c4 e7, o cancelar

command-takeback = Pide a tu rival que te deje deshacer tu último turno

command-board = Muestra el tablero de la partida de este canal
command-board-text = Con palabras y letras en vez de una imagen

command-hint = Pide una pista en tu partida contra la máquina

command-games = Muestra tus partidas, y los desafíos abiertos y las partidas en curso del servidor

command-resign = Ríndete en una partida o cancela un desafío
command-resign-match = Cuál, si no está en este canal

command-resume = Vuelve a publicar un tablero o trae a este canal una partida en pausa
command-resume-match = Cuál, si no está en este canal

command-record = Descarga el registro de la partida de este canal como archivo de texto

command-history = Recorre tus partidas terminadas
command-history-opponent = Solo las partidas contra esta persona

command-puzzle = Resuelve el problema del día y luego otros de tu nivel. Solo lo ves tú
command-puzzle-answer = Tu turno en el problema que tienes abierto, como c4 e7
command-explore = Prueba otras jugadas en una partida terminada, en un tablero que solo ves tú
command-explore-match = Una de tus partidas terminadas (la última por defecto)
command-explore-record = Un registro pegado
command-explore-file = Un registro en un archivo de texto
command-explore-turn = Empezar tras este número de turnos (el último por defecto)
command-admin-puzzle = Publica el problema del día en este canal, o consulta cuándo sale
command-admin-puzzle-hour = La hora del día, de 0 a 23
command-admin-puzzle-timezone = La zona de esa hora, como Madrid (la tuya por defecto)
command-admin-puzzle-off = Dejar de publicarlo
command-replay = Publica una partida como animación, o mírala paso a paso en privado
command-replay-match = Una de tus partidas terminadas (la última por defecto)
command-replay-record = Un registro pegado
command-replay-file = Un registro en un archivo de texto
command-replay-steps = Verla paso a paso en privado

command-profile = Muestra resultados, racha, cara a cara y puntuaciones
command-profile-player = De quién es el perfil (el tuyo por defecto)

command-leaderboard = Muestra el ranking de este servidor
command-leaderboard-table = Solo puntuaciones, solo victorias o solo victorias de este mes
command-leaderboard-public = Publicarlo para todo el mundo

command-tournament = Organiza, juega o sigue un torneo

command-tournament-create = Abre la inscripción de un torneo en este canal
command-tournament-create-name = Cómo se llama, en 50 caracteres como máximo
command-tournament-create-format = suizo: juegas cada ronda. liga: todos contra todos, hasta 12. eliminatoria: quien pierde, sale
command-tournament-create-pace = Tiempo por turno o un banco como 3m+5s. 1d por defecto
command-tournament-create-size = Casillas por lado (11 por defecto)
command-tournament-create-rounds = En un suizo, de 1 a 20. Por defecto, las necesarias para dejar a una sola persona invicta
command-tournament-create-starts = Como viernes 20:00, 8 de enero 20:00 Madrid o en 2 horas. Omítelo para pulsar Empezar
command-tournament-create-repeat = Repetirlo a la misma hora cada semana o cada mes
command-tournament-create-rated = Que sus partidas cuenten para las puntuaciones de este servidor

command-tournament-standings = Muestra la clasificación de un torneo y tus partidas en él
command-tournament-standings-name = Cuál, si hay varios

command-tournament-list = Muestra los torneos de este servidor

command-tournament-withdraw = Sal de un torneo o, si lo organizas, expulsa a alguien
command-tournament-withdraw-name = Cuál, si hay varios
command-tournament-withdraw-player = Para la organización: a quién expulsar. No podrá volver

command-tournament-result = Para la organización: fija o corrige un resultado, en público
command-tournament-result-winner = Quién gana la partida
command-tournament-result-loser = Su rival en ella
command-tournament-result-void = Que nadie sume puntos. En una eliminatoria, pasa quien sea mejor cabeza de serie
command-tournament-result-name = Qué torneo, si hay varios

command-tournament-cancel = Para la organización: cancela un torneo, en público
command-tournament-cancel-name = Cuál, si hay varios

command-help = Aprende HexRoutes en dos minutos y mira lo que sé hacer

command-rules = Lee las reglas y mira las cinco cartas

command-settings = Mira o cambia tus avisos, tus horas de silencio y quién puede desafiarte
command-settings-alerts = Cómo enterarte de tus turnos, desafíos y resultados
command-settings-quiet_from = Cuándo empiezan tus horas de silencio, por ejemplo 23
command-settings-quiet_until = Cuándo terminan, hasta 10 horas después. Repetir la misma hora las desactiva
command-settings-timezone = Tu zona, para horas de silencio y torneos: escribe una ciudad o elige una con tu hora
command-settings-language = El idioma de mis respuestas privadas y avisos. En automático, el de tu Discord
command-settings-challenges = Si la gente puede desafiarte o no
command-settings-block = Rechazar los desafíos de esta persona
command-settings-unblock = Volver a recibir desafíos de esta persona

command-forgetme = Borra lo que guardo sobre ti

command-admin = Comprueba, configura y modera HexRoutes en este servidor

command-admin-check = Muestra los permisos que me faltan en este canal

command-admin-tables = Quita a un miembro de los rankings, devuélvelo a ellos o mira quién está fuera
command-admin-tables-remove = A quién quitar, por nombre o ID de usuario
command-admin-tables-restore = A quién volver a incluir

command-admin-end = Termina una partida sin resultado. Si es tuya, te rindes
command-admin-end-match = Cuál, si no está en este canal

command-admin-settings = Mira o cambia dónde y cómo se juegan las partidas
command-admin-settings-allow = Añadir un canal a los permitidos. Con la lista vacía, se permiten todos
command-admin-settings-disallow = Quitar un canal de la lista
command-admin-settings-allow_all = Vaciar la lista, lo que permite todos los canales
command-admin-settings-pace = El ritmo de los desafíos que no indican ninguno
command-admin-settings-size = El tamaño de los desafíos que no indican ninguno
command-admin-settings-rated = Puntuar las partidas entre personas salvo que el desafío diga lo contrario
command-admin-settings-opening = La apertura de los desafíos que no indican ninguna. La sorteada está igualada
command-admin-settings-threads = Dar a cada partida su propio hilo
command-admin-settings-strangers = Permitir jugar aquí contra gente de otros servidores, y no solo por MD
command-admin-settings-language = El idioma de los nuevos mensajes públicos. En automático, el de quien los inicia
command-admin-settings-role = Un rol al que avisar cuando alguien busca rival, como mucho una vez por hora
command-admin-settings-no_role = Dejar de avisar a ese rol
