OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  ry(-0.0631700637855197) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-0.0631700637855197) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.678649772455907) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.5523096448848677) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(-0.19862932401362984) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-0.19862932401362976) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.6303471665398401) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(1.2802860697091785) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
}
gate reciprocal _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  multiplexed_ry _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3;
}
qubit[3] clock;
qubit[1] flag;
reciprocal clock[0], clock[1], clock[2], flag[0];
