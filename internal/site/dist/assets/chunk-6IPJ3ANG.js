//# allFunctionsCalledOnLoad
var s="assets/backhand-index-pointing-up-a640093b5f.svg";export{s as a};
