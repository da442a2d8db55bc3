format: battlemap-settings/1
units: cm
paper: letter
folder: ''
recent: []
keeps_to_collection: false
