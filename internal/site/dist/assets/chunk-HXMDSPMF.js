//# allFunctionsCalledOnLoad
var e="assets/handshake-a0aecac648.svg";export{e as a};
