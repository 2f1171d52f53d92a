OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0, _gate_q_1 {
  ry(1.7121314872779543) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.09906905628620166) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(2.2885302447133675) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(1.0717313547503673) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-2.267256858689307) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.012165740233260225) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate row_loader _gate_q_0, _gate_q_1, _gate_q_2 {
  multiplexed_ry _gate_q_0, _gate_q_2;
  multiplexed_ry_2 _gate_q_2, _gate_q_0, _gate_q_1;
}
gate pair_loader _gate_q_0, _gate_q_1, _gate_q_2 {
  row_loader _gate_q_0, _gate_q_1, _gate_q_2;
}
qubit[1] branch;
qubit[2] feature;
pair_loader branch[0], feature[0], feature[1];
