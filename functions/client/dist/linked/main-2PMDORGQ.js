import"./chunk-4WLRA4S5.js";
