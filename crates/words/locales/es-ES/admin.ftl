admin-needs-manage-server = Para eso necesitas el permiso **Gestionar servidor**.
admin-no-such-match = No encuentro esa partida en este servidor. Usa el comando en su canal o elige una de la lista.
admin-ended = La partida terminó sin resultado.
admin-resigned-instead = Era tu propia partida, así que te rendiste.
admin-stranger-moved = Esa partida es contra alguien de otro servidor, así que no puedo terminarla. Sale de este servidor y sigue en los MD del miembro que la juega.
admin-role-is-everyone = Nunca menciono a todo el mundo. Elige un rol que los miembros puedan escoger. No cambié nada.
admin-set-aside = No pude leer esa partida. La aparté y el canal está libre.
admin-too-many-channels = Puedo guardar 25 canales permitidos como máximo. No cambié nada.
admin-last-channel = { $channel } es el único canal permitido, y una lista vacía los permite todos. No cambié nada. Indica su sustituto con `allow` o abre todos los canales con `allow_all`.
admin-would-stay-allowed = Sin lista de canales permitidos, { $channel } seguiría abierto como los demás. No cambié nada. Indica con `allow` los canales que sí quieres.

admin-settings-title = **Ajustes de este servidor**
admin-settings-any-channel = Canales para partidas: todos
admin-settings-channels = Canales para partidas: { $channels }
admin-settings-pace = Ritmo por defecto: { $pace }
admin-settings-size = Tamaño por defecto: { $size } × { $size }
admin-settings-rated =
    { $rated ->
        [yes] Puntuadas: salvo que el desafío diga lo contrario
       *[no] Puntuadas: si se pide
    }
admin-settings-opening =
    { $dealt ->
        [yes] Apertura por defecto: sorteada, de una lista de posiciones igualadas
       *[no] Apertura por defecto: libre, con el tablero vacío
    }
admin-settings-threads-always = Hilos: uno para cada partida
admin-settings-threads-if-needed = Hilos: si se pide, si el canal está ocupado o en partidas lentas contra la máquina
admin-settings-strangers =
    { $allowed ->
        [yes] Partidas contra gente de otros servidores: aquí
       *[no] Partidas contra gente de otros servidores: solo en los MD de los miembros
    }
admin-settings-role = Rol al que avisar cuando alguien busca rival: { $role }, como mucho una vez cada { $time }. Tiene que ser uno que yo pueda mencionar.
admin-settings-no-role = Rol al que avisar cuando alguien busca rival: ninguno
admin-settings-language = Idioma de los mensajes públicos: { $language }
admin-settings-language-auto = Idioma de los mensajes públicos: el de quien inicia la partida o el torneo
admin-settings-footer = -# Para cambiar uno, añade su opción, como en `/admin settings pace:8h`.

permission-view = Ver canal
permission-send = Enviar mensajes
permission-attach = Adjuntar archivos
permission-history = Leer el historial de mensajes
permission-create-threads = Crear hilos públicos
permission-send-in-threads = Enviar mensajes en hilos
permission-in-list = **{ $name }**

check-complete = Tengo todos los permisos que necesito en este canal.
check-lacking = En este canal me falta:
check-view = - **{ permission-view }**: sin él, no se puede jugar.
check-send = - **{ permission-send }**: sin él, no puedo publicar tableros.
check-attach = - **{ permission-attach }**: sin él, los tableros salen en texto.
check-history = - **{ permission-history }**: sin él, no me entero si borran un tablero mientras estoy sin conexión.
check-create-threads = - **{ permission-create-threads }**: sin él, el canal admite una sola partida a la vez y ningún torneo.
check-send-in-threads = - **{ permission-send-in-threads }**: sin él, no se puede jugar en hilos.
