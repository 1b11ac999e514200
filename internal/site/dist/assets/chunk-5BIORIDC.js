//# allFunctionsCalledOnLoad
var c={G:"good",R:"bad",Y:"warning",B:"blue"};export{c as a};
