# Synthetic: a language model wrote these sentences for this lab and assigned their topics.
# They describe no real person or event, and are far tidier than real text.
en:
  stop_words: >-
    a about after all an and are around as at be before by can for from has have her his if in into is it its
    my of off on once our out over so than that the their then there they this to too two until up was we
    were when while will with you your
  mixed: The team ate soup after the match
  topics:
    sport:
      - The team scored a late goal to win the match.
      - Our coach changed two players before the second half.
      - The referee stopped the match after a hard tackle.
      - Fans filled the stadium for the league final.
      - She won the race and broke the season record.
      - The goalkeeper saved a penalty in the final minute.
      - An injury will keep the captain out for the season.
      - The players train on the pitch with the coach.
      - A draw leaves the team top of the league.
      - He kicked the ball over the goal from close range.
      - The champion lost the first set of the tournament.
      - The club signed a young striker for next season.
      - Rain made the ball slide across the pitch.
      - The fans booed when the referee gave a penalty.
      - Our team needs one more win to reach the final.
      - The captain lifted the cup in a full stadium.
      - Runners warm up on the track before the race.
      - The coach praised the defence after the match.
      - The striker scored her tenth goal of the tournament.
      - Tired players watched the clock until the match ended.
    cooking:
      - Fry the onion in olive oil until it is soft.
      - Add salt and pepper to the soup before serving.
      - Bake the bread in a hot oven for half an hour.
      - Mix the flour with butter and sugar in a bowl.
      - Boil the rice in water with a little salt.
      - This recipe needs garlic, tomato and fresh basil.
      - Let the dough rest while the oven heats up.
      - Stir the sauce over a low heat until it thickens.
      - Beat the eggs and pour them into the pan.
      - Roast the chicken with lemon and garlic.
      - Chop the vegetables and add them to the soup.
      - Melt the butter in a pan over a gentle heat.
      - The cake needs more sugar and three eggs.
      - Serve the pasta with tomato sauce and cheese.
      - My favourite recipe is rice with chicken and onion.
      - Knead the flour and water into a smooth dough.
      - Dress the salad with oil, lemon and salt.
      - Take the cake out of the oven and let it cool.
      - Taste the sauce and add pepper if you like.
      - A thick soup goes well with bread and cheese.
    space:
      - The rocket carried a satellite into orbit.
      - A telescope found a planet around a distant star.
      - Astronauts spent six months on the space station.
      - The probe sent pictures of craters on the moon.
      - Light from that galaxy left before the Earth formed.
      - The mission will land a rover on Mars.
      - Gravity keeps the moon in orbit around the Earth.
      - A comet grows a tail when it nears the sun.
      - Clouds delayed the launch of the rocket.
      - The star collapsed into a black hole.
      - Astronomers pointed the telescope at a spiral galaxy.
      - The rover found traces of water on the red planet.
      - The satellite turns its panels to face the sun.
      - A team of astronauts is training for the moon mission.
      - The probe will orbit the planet for two years.
      - During an eclipse the moon hides the sun.
      - The space telescope measures light from each star.
      - The crew watched the Earth from the station.
      - Astronomers tracked an asteroid passing close to Mars.
      - The launch put the space capsule on course.
    computing:
      - The program crashed because of a bug in the code.
      - Install the update and restart the computer.
      - The server stores the data in an encrypted file.
      - Choose a long password for your user account.
      - My laptop ran out of memory while compiling.
      - The network is slow when the server is busy.
      - Copy the file to another disk as a backup.
      - This function returns an error if the file is missing.
      - The new software needs a faster processor.
      - A virus deleted the data on the computer.
      - The team reviews the code before each update.
      - The user typed a command and the screen froze.
      - Connect the laptop to the network with a password.
      - The database server keeps a backup every night.
      - There is no space left on the disk for the program.
      - A test found the bug in the search function.
      - More memory will make the computer faster.
      - The browser shows an error on the screen.
      - She writes software that moves data across the network.
      - Save your code before you close the program.
es:
  stop_words: >-
    a al antes cada como con cuando de del desde durante el en es esa esta está ha hasta hay la las le lo los
    mi mientras más no nuestro o para por porque que se si sobre su sus tras tu un una y
  mixed: El equipo cenó sopa tras el partido
  topics:
    deporte:
      - El equipo marcó un gol al final y ganó el partido.
      - Nuestro entrenador cambió a dos jugadores en el descanso.
      - El árbitro detuvo el partido tras una falta dura.
      - La afición llenó el estadio en la final de la liga.
      - Ganó la carrera y batió el récord de la temporada.
      - El portero paró un penalti en el último minuto de la final.
      - Una lesión deja al capitán fuera toda la temporada.
      - Los jugadores practican en el campo con el entrenador.
      - El empate mantiene al equipo líder de la liga.
      - Mandó el balón por encima del portero y fue gol.
      - La campeona perdió el primer set del torneo.
      - El club fichó a una delantera para la próxima temporada.
      - Con la lluvia, el balón resbalaba por el campo.
      - La afición protestó cuando el árbitro pitó penalti.
      - Nuestro equipo necesita otra victoria para llegar a la final.
      - El capitán levantó la copa en un estadio lleno.
      - Los atletas calientan en la pista antes de la carrera.
      - El entrenador elogió a la defensa tras el partido.
      - La delantera marcó su décimo gol del torneo.
      - Los jugadores acabaron el partido agotados.
    cocina:
      - Sofríe la cebolla en aceite de oliva hasta que se ablande.
      - Añade sal y pimienta a la sopa antes de servir.
      - Deja el pan media hora en el horno caliente.
      - Mezcla la harina con mantequilla y azúcar en un cuenco.
      - Hierve el arroz en agua con un poco de sal.
      - Esta receta lleva ajo, tomate y albahaca fresca.
      - Deja reposar la masa mientras se calienta el horno.
      - Remueve la salsa a fuego lento hasta que espese.
      - Bate los huevos y viértelos en la sartén.
      - Asa el pollo con limón y ajo.
      - Corta la verdura y añade todo a la sopa.
      - Derrite la mantequilla en una sartén a fuego suave.
      - El pastel necesita más azúcar y tres huevos.
      - Sirve la pasta con salsa de tomate y queso.
      - Mi receta favorita es el arroz con pollo y cebolla.
      - Trabaja la harina y el agua hasta lograr una masa lisa.
      - Aliña la ensalada con aceite, limón y sal.
      - Saca el pastel del horno y deja que se enfríe.
      - Prueba la salsa y añade pimienta si quieres.
      - Una sopa espesa combina bien con pan y queso.
    espacio:
      - El cohete puso un satélite en órbita.
      - Un telescopio halló un planeta junto a una estrella lejana.
      - Los astronautas pasaron seis meses en la estación espacial.
      - La sonda envió fotos de los cráteres de la Luna.
      - La luz de esa galaxia partió antes de formarse la Tierra.
      - La misión posará un robot en Marte.
      - La gravedad mantiene a la Luna en órbita alrededor de la Tierra.
      - A un cometa le crece la cola cuando se acerca al Sol.
      - Las nubes retrasaron el lanzamiento del cohete.
      - La estrella colapsó y formó un agujero negro.
      - Los astrónomos apuntaron el telescopio a una galaxia espiral.
      - El robot halló rastros de agua en el planeta rojo.
      - El satélite gira sus paneles hacia el Sol.
      - Un equipo de astronautas prepara la misión a la Luna.
      - La sonda seguirá dos años en la órbita del planeta.
      - Durante un eclipse, la Luna oculta el Sol.
      - El telescopio espacial mide la luz de cada estrella.
      - La tripulación contempló la Tierra desde la estación.
      - Los astrónomos siguieron un asteroide cercano a Marte.
      - El lanzamiento puso en ruta la cápsula espacial.
    informática:
      - El programa se cerró por un fallo en el código.
      - Instala la actualización y reinicia la computadora.
      - El servidor guarda los datos en un archivo cifrado.
      - Elige una contraseña larga para tu cuenta de usuario.
      - Mi portátil se quedó sin memoria al compilar.
      - La red va lenta cuando el servidor está ocupado.
      - Guarda una copia del archivo en otro disco.
      - Esta función devuelve un error si falta el archivo.
      - El nuevo programa necesita un procesador más rápido.
      - Un virus borró los datos de la computadora.
      - El equipo revisa el código antes de cada actualización.
      - El usuario escribió un comando y la pantalla se congeló.
      - Conecta el portátil a la red con la contraseña.
      - El servidor hace cada noche una copia de los datos.
      - No queda espacio en el disco para el programa.
      - Una prueba detectó el fallo en la función de búsqueda.
      - Con más memoria, la computadora irá más rápido.
      - El navegador muestra un error en la pantalla.
      - Su aplicación envía datos por la red.
      - Guarda tu código antes de cerrar el programa.
